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
