import { call, subscribe } from "../backend/client";
import type { Rewritten } from "../bindings";
import { jobs } from "../shell/jobs.svelte";

/** The wordings of one sentence, which are looked for as soon as it is made. */
export class Wordings {
  found = $state.raw<Rewritten>();
  failure = $state.raw<unknown>();

  readonly #job: Promise<number>;
  readonly #unsubscribe: () => void;

  /** `sentence` counts from 0, and begins at the character `start`. */
  constructor(submission: number, sentence: number, start: number) {
    this.#unsubscribe = subscribe((event) => {
      if (event.event === "rewritten" && event.submission === submission && event.sentence.start === start)
        this.found = event.sentence;
    });
    this.#job = call("rewrite_sentence", { submission, sentence });
    void this.#job
      .then((job) => jobs.ended(job))
      .then(
        ({ state, error }) => (this.failure = state === "cancelled" ? { code: "cancelled" } : error),
        (error: unknown) => (this.failure = error),
      );
  }

  /** Stops the search if it still runs. */
  async close() {
    this.#unsubscribe();
    if (!this.found && !this.failure) await call("cancel_job", { job: await this.#job });
  }
}
