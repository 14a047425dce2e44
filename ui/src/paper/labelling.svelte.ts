import { call, inTurn } from "../backend/client";
import type { Live } from "../backend/live.svelte";
import type { LabelChoice, PaperView } from "../bindings";
import { neighbour } from "../controls/lists";
import { type Filter, holdInPlace, matching, type Opened } from "./listing";

/** The teacher's walk through a paper's labels. Her decisions apply to the open question. */
export class Labelling {
  readonly #view: Live<PaperView>;
  #chosen = $state.raw<Filter>();
  #opened = $state.raw<Opened>();

  constructor(view: Live<PaperView>) {
    this.#view = view;
  }

  get filter(): Filter {
    return this.#chosen ?? (this.#view.value?.review.length ? "review" : "all");
  }

  get #matching(): number[] {
    return this.#view.value ? matching(this.#view.value, this.filter) : [];
  }

  readonly listed = $derived.by(() => holdInPlace(this.#matching, this.#opened));
  readonly current = $derived.by(() => this.#opened?.id ?? this.listed[0]);

  show(filter: Filter) {
    this.#chosen = filter;
    this.#opened = undefined;
  }

  open(id?: number) {
    this.#chosen = this.filter;
    if (id === this.#opened?.id) return;
    this.#opened = id === undefined ? undefined : { id, index: this.#matching.indexOf(id) };
  }

  move(offset: number) {
    return inTurn(() => this.open(neighbour(this.listed, this.current, offset) ?? this.current));
  }

  choose(labels: LabelChoice) {
    return this.#decide((question) => call("set_labels", { question, labels }));
  }

  clear() {
    return this.#decide((question) => call("clear_labels", { question }));
  }

  /** Confirms the open question and opens the next. */
  async confirm() {
    const confirming = this.#decide((question) => call("confirm_labels", { questions: [question] }));
    const moving = inTurn(() => {
      const last = this.filter === "review" ? undefined : this.current;
      this.open(neighbour(this.listed, this.current, 1) ?? last);
    });
    await Promise.all([confirming, moving]);
  }

  async confirmListed() {
    await inTurn(() => call("confirm_labels", { questions: this.listed }));
    this.show(this.filter);
  }

  #decide(send: (question: number) => Promise<unknown>) {
    return inTurn(async () => {
      const question = this.current;
      if (question === undefined) return;
      this.open(question);
      await send(question);
      await this.#view.refresh();
    });
  }
}
