import { call } from "../../backend/client";
import { createQueue } from "../../backend/pacing";
import { workspace } from "../../backend/shared";
import type { ImportChoices, NewExam, SheetPreview, SheetSource, SheetTarget } from "../../bindings";
import { Attempts } from "../../controls/attempts.svelte";
import { noChoices } from "./choices";

/** A sheet that has been read and is not imported yet, with the teacher's choices about it. */
export class PendingSheet {
  readonly source: SheetSource;
  /** Without it, the sheet goes into `newExam`. */
  exam = $state<number | null>(null);
  newExam: NewExam;
  choices = $state.raw(noChoices());
  preview = $state.raw<SheetPreview>();
  readonly attempts = new Attempts();
  readonly #inTurn = createQueue();

  constructor(source: SheetSource, exam: number | null, newExam: NewExam) {
    [this.source, this.exam] = [source, exam];
    this.newExam = $state.raw(newExam);
  }

  get into(): SheetTarget {
    return this.exam === null ? { kind: "new", exam: this.newExam } : { kind: "exam", exam: this.exam };
  }

  async read(choices = this.choices) {
    // A date that is half typed must not spoil the preview.
    const into =
      this.into.kind === "new" ? { ...this.into, exam: { ...this.newExam, date: null } } : this.into;
    this.preview = await call("preview_sheet", { source: this.source, into, choices });
    this.choices = choices;
  }

  /** A choice under which the sheet cannot be read is refused, and the preview stays as it was. */
  choose(change: (choices: ImportChoices) => unknown) {
    return this.#attempt(() => {
      const choices = structuredClone(this.choices);
      change(choices);
      return this.read(choices);
    });
  }

  /** Choices of pupils and questions mean nothing in another class or exam. */
  aim(exam: number | null, change: Partial<NewExam> = {}) {
    [this.exam, this.newExam] = [exam, { ...this.newExam, ...change }];
    if ("title" in change || "date" in change) return;
    return this.#attempt(() => this.read({ ...noChoices(), corrections: this.choices.corrections }));
  }

  /** Runs after every choice that she has made. */
  finish(task: () => Promise<unknown>) {
    return this.#attempt(task);
  }

  #attempt(task: () => Promise<unknown>) {
    return this.#inTurn(() => this.attempts.run(task));
  }
}

class PendingSheets {
  #opened = $state.raw<PendingSheet[]>([]);
  /** A sheet goes with its course, and comes back when that is undone. */
  readonly all = $derived(
    this.#opened.filter(({ newExam }) => workspace.value?.courses.some(({ id }) => id === newExam.course)),
  );
  readonly current = $derived(this.all[0]);

  add(sheets: PendingSheet[]) {
    this.#opened = [...sheets, ...this.#opened];
  }

  remove(sheet: PendingSheet) {
    this.#opened = this.#opened.filter((other) => other !== sheet);
  }
}

export const sheets = new PendingSheets();
