import type { Notice } from "../bindings";

/** What went wrong or is worth telling. It stays in view until the teacher closes it. */
class Problems {
  errors = $state.raw<unknown[]>([]);
  notices = $state.raw<Notice[]>([]);

  report(error: unknown) {
    this.errors = [...this.errors, error];
  }

  tell(notice: Notice) {
    this.notices = [...this.notices, notice];
  }

  clear() {
    this.errors = [];
    this.notices = [];
  }
}

export const problems = new Problems();
