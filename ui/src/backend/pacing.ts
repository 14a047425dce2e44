/** Runs tasks one after another. A task that fails does not hold up the next. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(task: () => T | Promise<T>): Promise<T> => {
    const result = last.then(task);
    // The caller gets a promise of its own, so that a failure still counts as unhandled.
    last = result.catch(() => undefined);
    return result.then();
  };
}

/** However many calls arrive during a run, one further run serves them all. */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  const queue = createQueue();
  let waiting: Promise<void> | undefined;
  return () =>
    (waiting ??= queue(() => {
      waiting = undefined;
      return task();
    }));
}

const RESTS_PER_RUN = 20;
const LONGEST_REST_MS = 3000;

/** Runs a task when asked, but rests after each run, so that it takes a twentieth of the time however dear it is. */
export class Sparing {
  readonly #task: () => Promise<void>;
  #isAsked = false;
  #isBusy = false;
  #isWoken = false;
  #endRest?: () => void;

  constructor(task: () => Promise<void>) {
    this.#task = task;
  }

  async ask() {
    this.#isAsked = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#isAsked) await this.#runAndRest();
    } finally {
      this.#isBusy = false;
    }
  }

  /** Cuts the present run's rest short. */
  wake() {
    this.#isWoken = true;
    this.#endRest?.();
  }

  /** Drops a run that is still to come. */
  forget() {
    this.#isAsked = false;
  }

  async #runAndRest() {
    [this.#isAsked, this.#isWoken] = [false, false];
    const started = performance.now();
    await this.#task();
    const rest = Math.min((performance.now() - started) * RESTS_PER_RUN, LONGEST_REST_MS);
    await new Promise<void>((resolve) => {
      this.#endRest = resolve;
      setTimeout(resolve, this.#isWoken ? 0 : rest);
    });
  }
}
