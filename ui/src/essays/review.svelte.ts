import { call, inTurn, unlessDeleted } from "../backend/client";
import type { AssessmentChange, Edit, FineFault, Submission, SubmissionSummary, Verdict } from "../bindings";
import { neighbour } from "../controls/lists";
import type { Span } from "./changes";
import { move, select, type Selection, spanOf, type Stride, strides } from "./selection";
import { firstChanged, nextUndecided, type Stop, stopsOf } from "./stops";

/** What she is writing. With a `stop`, it is a change to that edit or note. */
export type Writing = { kind: "mark" | "note" | "word"; span: Span; stop?: Stop };

/** She is choosing another wording for one of the essay's `sentences`. */
export type Rewording = { kind: "wording"; span: Span; sentence: number; sentences: Span[] };

/** The open essay and the place in hand. Each step waits for the one before, however fast the keys come. */
export class Review {
  submission = $state.raw<Submission>();
  selection = $state.raw<Selection>();
  writing = $state.raw<Writing | Rewording>();
  /** The text itself is being edited. */
  typing = $state(false);
  /** The key of a stop; none once the last suggestion has been decided. */
  #cursor = $state<string>();

  readonly id = $derived(this.submission?.summary.id);
  readonly text = $derived(this.submission?.text ?? "");
  readonly stops = $derived(this.submission ? stopsOf(this.submission) : []);
  readonly selected = $derived(this.selection && spanOf(this.selection));
  readonly current = $derived(
    this.selection ? undefined : this.stops.find(({ key }) => key === this.#cursor),
  );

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

  /** Resolves to false if no other essay is unfinished. */
  nextUnfinished(essays: SubmissionSummary[]) {
    return inTurn(async () => {
      const here = essays.findIndex(({ id }) => id === this.id);
      const next = [...essays.slice(here + 1), ...essays.slice(0, Math.max(here, 0))].find(
        ({ finished }) => !finished,
      );
      await this.#load(next?.id);
      return !!next;
    });
  }

  point(key: string) {
    [this.#cursor, this.selection] = [key, undefined];
  }

  moveStop(offset: number) {
    return inTurn(() => {
      const here = this.current ? this.stops.indexOf(this.current) : offset > 0 ? -1 : 0;
      this.#cursor = this.stops.at((here + offset) % this.stops.length)?.key;
    });
  }

  /** Begins with the clause in hand. */
  startSelecting() {
    return inTurn(() => {
      const clauses = strides(this.text, "clause");
      const first = clauses.find(({ end }) => end > (this.current?.start ?? 0)) ?? clauses.at(-1);
      this.selection = first && select(first);
    });
  }

  moveSelection(stride: Stride, forward: boolean, extend: boolean) {
    this.selection &&= move(this.text, this.selection, stride, forward, extend);
  }

  /** `null` takes a verdict back, and removes a mark or note of her own. */
  decide(verdict: Verdict | null) {
    return inTurn(async () => {
      const [submission, stop] = [this.id, this.current];
      if (submission === undefined || !stop || (stop.note && verdict)) return;
      this.submission = await (stop.note
        ? call("change_note", { submission, note: stop.note.id, text: "" })
        : call("decide_edits", { submission, starts: [stop.start], verdict }));
      if (verdict || !this.current) this.#cursor = nextUndecided(this.stops, stop.start)?.key;
    });
  }

  /** Opens a form for the selection, or else for the stop in hand. Without a `kind` it changes that stop. */
  write(kind?: Writing["kind"]) {
    return inTurn(() => {
      const stop = this.current;
      if (this.selected) this.writing = { kind: kind ?? "mark", span: this.selected };
      else if (stop && !kind) this.writing = { kind: stop.note ? "note" : "mark", span: stop, stop };
      else if (stop && kind) this.writing = { kind, span: this.#around(stop) };
    });
  }

  /** Begins with the sentence in hand, or else the first. Resolves to false if none is in Chinese. */
  askWordings() {
    return inTurn(async () => {
      if (this.id === undefined) return false;
      const place = (this.selected ?? this.current)?.start ?? 0;
      const sentences = await call("get_sentences", { submission: this.id });
      this.#reword(
        sentences,
        Math.max(
          sentences.findLastIndex(({ start }) => start <= place),
          0,
        ),
      );
      return sentences.length > 0;
    });
  }

  moveSentence(offset: number) {
    if (this.writing?.kind !== "wording") return;
    const { sentences, sentence } = this.writing;
    this.#reword(sentences, (sentence + offset + sentences.length) % sentences.length);
  }

  takeWording(submission: number, edits: Edit[]) {
    return this.#save(() => call("take_wording", { submission, text: this.text, edits }));
  }

  saveMark(submission: number, edit: Span & { replacement: string }, fine: FineFault, stop?: Stop) {
    return this.#save(() =>
      stop
        ? call("reword_edit", { submission, start: stop.start, replacement: edit.replacement, fine })
        : call("add_mark", { submission, ...edit, fine }),
    );
  }

  saveNote(submission: number, { span: { start, end }, stop }: Writing, text: string) {
    return this.#save(() =>
      stop?.note
        ? call("change_note", { submission, note: stop.note.id, text })
        : call("add_note", { submission, start, end, text }),
    );
  }

  /** A field names its essay: it may save after another has been opened. */
  assess(submission: number, change: AssessmentChange) {
    return inTurn(async () => {
      const changed = await call("assess", { submission, change });
      if (this.id === submission) this.submission = changed;
    });
  }

  /** A form whose content is refused stays open. */
  #save(command: () => Promise<Submission>) {
    return inTurn(async () => {
      if (!this.writing) return;
      const { start } = this.writing.span;
      this.submission = await command();
      [this.writing, this.selection] = [undefined, undefined];
      this.#cursor = nextUndecided(this.stops, start - 1)?.key;
    });
  }

  #reword(sentences: Span[], sentence: number) {
    const span = sentences[sentence];
    if (span) [this.writing, this.selection] = [{ kind: "wording", span, sentence, sentences }, select(span)];
  }

  /** An insertion covers nothing, so it lends its clause. */
  #around(stop: Stop): Span {
    return stop.start < stop.end
      ? stop
      : (strides(this.text, "clause").find(({ end }) => end >= stop.end) ?? stop);
  }

  async #load(id?: number) {
    if (id === undefined) return;
    const before = { id: this.id, text: this.text, stops: this.stops, start: this.current?.start };
    this.submission = await call("get_submission", { submission: id }).catch(unlessDeleted);
    if (before.id !== this.id) this.typing = false;
    if (before.id !== this.id || before.text !== this.text) {
      [this.selection, this.writing] = [undefined, undefined];
      this.#cursor = nextUndecided(this.stops)?.key;
    } else if (!this.selection) {
      const gone = before.start === undefined ? undefined : nextUndecided(this.stops, before.start);
      this.#cursor = (firstChanged(before.stops, this.stops) ?? this.current ?? gone)?.key;
    }
  }
}
