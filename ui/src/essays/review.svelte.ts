import { call, inTurn, unlessDeleted } from "../backend/client";
import type { Submission, Verdict } from "../bindings";
import { neighbour } from "../controls/lists";
import { nextUndecided } from "./marks";

/** The open essay and the mark in hand. Each step waits for the one before, however fast the keys come. */
export class Review {
  submission = $state.raw<Submission>();
  /** An index into the edits; none once the last has been decided. */
  cursor = $state<number>();

  readonly id = $derived(this.submission?.summary.id);
  readonly edits = $derived(this.submission?.edits ?? []);

  open(id: number) {
    return inTurn(() => this.#load(id));
  }

  /** Fetches the open essay again, after an undo or once it has been marked. */
  reload() {
    return inTurn(() => this.#load(this.id));
  }

  moveEssay(ids: number[], offset: number) {
    return inTurn(() => this.#load(neighbour(ids, this.id, offset)));
  }

  moveMark(offset: number) {
    return inTurn(() => {
      const count = this.edits.length;
      if (count > 0) this.cursor = ((this.cursor ?? (offset > 0 ? -1 : 0)) + offset + count) % count;
    });
  }

  /** `null` takes the verdict back. */
  decide(verdict: Verdict | null) {
    return inTurn(async () => {
      const [submission, current] = [this.id, this.edits[this.cursor ?? -1]];
      if (submission === undefined || !current) return;
      this.submission = await call("decide_edits", { submission, starts: [current.edit.start], verdict });
      if (verdict) this.cursor = nextUndecided(this.edits, this.cursor);
    });
  }

  async #load(id?: number) {
    if (id === undefined) return;
    const before = this.submission;
    this.submission = await call("get_submission", { submission: id }).catch(unlessDeleted);
    if (before?.summary.id !== id || before.edits.length !== this.edits.length) {
      this.cursor = nextUndecided(this.edits);
    } else {
      const changed = this.edits.findIndex(({ verdict }, index) => verdict !== before.edits[index]?.verdict);
      if (changed >= 0) this.cursor = changed;
    }
  }
}
