import { isAppError, unlessDeleted } from "../backend/client";

/** The reply to the latest request that `fetch` made. It asks again when what it read has changed. */
export function follow<T>(fetch: () => Promise<T> | undefined): { readonly value: T | undefined } {
  let value = $state.raw<T>();
  $effect(() => {
    let isLatest = true;
    void Promise.resolve(fetch()).then((reply) => isLatest && (value = reply), unlessOvertaken);
    return () => (isLatest = false);
  });
  return {
    get value() {
      return value;
    },
  };
}

/** When the marks change, the page starts again by itself. */
function unlessOvertaken(error: unknown) {
  if (!isAppError(error) || error.code !== "not-traced") unlessDeleted(error);
}
