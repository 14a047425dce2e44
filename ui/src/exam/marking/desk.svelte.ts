import { call, inTurn, unlessDeleted } from "../../backend/client";
import { coalesce } from "../../backend/pacing";
import type {
  Acceptance,
  Answer,
  AnswerMarking,
  Owner,
  QuestionAnswers,
  QuestionProgress,
  Scheme,
} from "../../bindings";
import { answerOrder } from "../../shell/remembered.svelte";
import {
  byLikeness,
  byPupil,
  byStudent,
  isOpen,
  keepOrder,
  nextWanted,
  type Stack,
  takeOut,
  wasChanged,
} from "./stacks";

/**
 * One question's answers and the one in hand. The order changes only when she asks. The cursor moves at once,
 * and each mark goes to the answers that were in hand when its key was pressed.
 */
export class Desk {
  readonly #question: number;
  readonly #onprogress: (progress: QuestionProgress) => void;
  view = $state.raw<QuestionAnswers>();
  stacks = $state.raw<Stack[]>([]);
  /** The answer's text is being edited. */
  typing = $state(false);
  #student = $state<number>();
  #suggestedWhenSorted = $state(0);
  /** Marked, though the reply has not come. */
  #underWay: Stack[] = [];

  readonly answers = $derived(byStudent(this.view?.groups ?? []));
  readonly place = $derived(this.stacks.findIndex((stack) => stack.includes(this.#student ?? NaN)));
  readonly stack = $derived(this.answersOf(this.stacks[this.place] ?? []));
  readonly answer = $derived(this.answers.get(this.#student ?? NaN));
  readonly #suggested = $derived([...this.answers.values()].filter(({ suggestion }) => suggestion).length);
  /** Suggestions have come since the answers were sorted. */
  readonly isUnsorted = $derived(this.#suggested > this.#suggestedWhenSorted);

  /** `onprogress` also hears of marks that land after she has gone on to another question. */
  constructor(
    question: number,
    student: number | undefined,
    onprogress: (progress: QuestionProgress) => void,
  ) {
    [this.#question, this.#student, this.#onprogress] = [question, student, onprogress];
  }

  answersOf(stack: Stack): Answer[] {
    return stack.flatMap((id) => this.answers.get(id) ?? []);
  }

  readonly reload = coalesce(() =>
    this.#show(() => call("get_answers", { question: this.#question }).catch(unlessDeleted)),
  );

  /** Leads to the answer that an undo changed, or from an empty place to the first recording that was added. */
  async follow() {
    const before = this.answers;
    await this.reload();
    const changed = this.stacks.flat().filter((id) => wasChanged(before.get(id), this.answers.get(id)));
    const isIdle = this.answer?.text === null && !this.answer.recording;
    const isRecorded = (id: number) => this.answers.get(id)?.recording && !before.get(id)?.recording;
    const recorded = isIdle ? this.stacks.flat().find(isRecorded) : undefined;
    if (!this.typing && !changed.includes(this.#student ?? NaN)) this.point(changed[0] ?? recorded);
  }

  sort({ stay = false } = {}) {
    this.stacks = (answerOrder.value === "likeness" ? byLikeness : byPupil)(this.view?.groups ?? []);
    this.#suggestedWhenSorted = this.#suggested;
    if (!stay || !this.answer) this.point((this.#nextOpen(-1) ?? this.stacks[0])?.[0]);
  }

  point(student?: number) {
    if (student !== undefined) [this.#student, this.typing] = [student, false];
  }

  move(offset: number) {
    this.point(this.stacks[this.place + offset]?.[0]);
  }

  moveWithin(offset: number) {
    const here = this.stack.findIndex((answer) => answer === this.answer);
    this.point(this.stack.at((here + offset) % this.stack.length)?.student.id);
  }

  /** False if no other answer is unmarked. */
  advance(): boolean {
    const next = this.#nextOpen(this.place);
    this.point(next?.[0]);
    return !!next;
  }

  /** The cursor stays with the group. */
  takeOut() {
    const student = this.#student;
    if (student === undefined) return;
    this.moveWithin(1);
    this.stacks = takeOut(this.stacks, student);
  }

  /** Marks the answers in hand and goes on to the next unmarked ones. */
  decide(marking: AnswerMarking) {
    const saved = this.#mark(() => marking);
    this.advance();
    return saved;
  }

  give(mark: number) {
    return this.#mark(() => ({ kind: "points", mark }));
  }

  clear() {
    return this.#mark(() => ({ kind: "clear" }));
  }

  toggle(item: number) {
    return this.#mark((stack) => ({
      kind: "item",
      item,
      on: !stack.every(({ ticked }) => ticked.includes(item)),
    }));
  }

  /** Resolves to the number of marks given. */
  async acceptAll(exam: number, which: Acceptance) {
    const count = await inTurn(() =>
      call("accept_suggestions", { exam, which: { ...which, question: this.#question } }),
    );
    await this.reload();
    return count;
  }

  setScheme(scheme: Scheme) {
    return this.#show(() => call("set_scheme", { question: this.#question, scheme }));
  }

  write(student: number, text: string | null) {
    return this.#show(async () =>
      this.answers.get(student)?.text === text
        ? undefined
        : call("set_answer", { question: this.#question, student, text }),
    );
  }

  chooseSpeaker(recording: number, owner: Owner) {
    return this.#show(() => call("choose_speaker", { recording, owner }));
  }

  removeRecording(recording: number) {
    return this.#show(() => call("remove_recording", { recording }));
  }

  /** An answer that she asked for by its pupil is marked by itself. */
  #begin() {
    const asked = this.#student;
    this.sort({ stay: true });
    if (asked !== undefined) this.stacks = takeOut(this.stacks, asked);
  }

  #nextOpen(place: number) {
    const busy = this.#underWay.map(([first]) => first);
    return nextWanted(
      this.stacks,
      place,
      (stack) => !busy.includes(stack[0]) && this.answersOf(stack).some(isOpen),
    );
  }

  async #mark(markingFor: (stack: Answer[]) => AnswerMarking) {
    const students = this.stacks[this.place];
    if (!students) return;
    this.#underWay.push(students);
    await this.#show(() =>
      call("mark_answers", {
        question: this.#question,
        students,
        marking: markingFor(this.answersOf(students)),
      }),
    ).finally(() => this.#underWay.shift());
  }

  #show(command: () => Promise<QuestionAnswers | undefined>) {
    return inTurn(async () => {
      const view = await command();
      if (!view) return;
      const [before, place] = [this.answers, this.place];
      this.view = view;
      this.#onprogress(view.progress);
      if (this.stacks.length === 0) return this.#begin();
      this.stacks = keepOrder(this.stacks, before, this.answers);
      if (!this.answer) this.point((this.stacks[place] ?? this.stacks.at(-1))?.[0]);
    });
  }
}
