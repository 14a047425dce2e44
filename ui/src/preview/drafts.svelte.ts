import { call } from "../backend/client";
import { coalesce } from "../backend/pacing";
import type { Paper, PaperCheck, PaperPreview, Place } from "../bindings";

/** A paper that is being checked before it is saved. */
export class Draft {
  paper: Paper;
  check: PaperCheck;
  /** The question that is open for editing. */
  editing = $state.raw<Place>();
  readonly #history = { undo: [] as Paper[], redo: [] as Paper[] };
  #steps = $state.raw({ undo: 0, redo: 0 });
  #typingIn?: string;

  readonly course: number;
  /** The saved paper that this one will replace. */
  readonly replaces: number | null;

  constructor({ paper, check }: PaperPreview, course: number, replaces: number | null) {
    this.paper = $state.raw(paper);
    this.check = $state.raw(check);
    this.course = course;
    this.replaces = replaces;
  }

  /** Successive changes with the same `typingIn` are one step of undo. */
  change(paper: Paper, typingIn?: string) {
    if (typingIn === undefined || typingIn !== this.#typingIn) this.#history.undo.push(this.paper);
    this.#history.redo = [];
    this.#show(paper, typingIn);
  }

  can(direction: "undo" | "redo"): boolean {
    return this.#steps[direction] > 0;
  }

  travel(direction: "undo" | "redo") {
    const paper = this.#history[direction].pop();
    if (!paper) return;
    this.#history[direction === "undo" ? "redo" : "undo"].push(this.paper);
    this.#show(paper);
  }

  #show(paper: Paper, typingIn?: string) {
    this.paper = paper;
    this.#typingIn = typingIn;
    this.#steps = { undo: this.#history.undo.length, redo: this.#history.redo.length };
    void this.#recheck();
  }

  // The pictures' bytes do not bear on the check, and it runs at every keystroke.
  readonly #recheck = coalesce(async () => {
    this.check = await call("check_paper", { paper: { ...this.paper, pictures: [] } });
  });
}

class Drafts {
  all = $state.raw<Draft[]>([]);
  #chosen = $state.raw<Draft>();
  readonly current = $derived(this.all.find((draft) => draft === this.#chosen) ?? this.all[0]);

  choose(draft?: Draft) {
    this.#chosen = draft;
  }

  add(previews: PaperPreview[], course: number, replaces: number | null = null) {
    const added = previews.map((preview) => new Draft(preview, course, replaces));
    this.all = [...this.all, ...added];
    this.choose(added[0]);
  }

  remove(draft: Draft) {
    this.all = this.all.filter((other) => other !== draft);
  }
}

export const drafts = new Drafts();
