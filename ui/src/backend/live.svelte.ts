import type { AppEvent } from "../bindings";
import { hasEnded, subscribe, unlessDeleted } from "./client";
import { coalesce, Sparing } from "./pacing";

/** A job sends these as fast as its model works. */
const STREAMED: AppEvent["event"][] = ["marked", "labelled"];

/** A reply that is fetched again whenever an event makes it stale. */
export class Live<T> {
  value = $state.raw<T>();
  /** Resolves once `value` is newer than the call. */
  readonly refresh: () => Promise<void>;
  readonly #isStale: (event: AppEvent) => boolean;

  constructor(fetch: () => Promise<T>, isStale: (event: AppEvent) => boolean) {
    this.#isStale = isStale;
    this.refresh = coalesce(async () => {
      this.value = (await fetch().catch(unlessDeleted)) ?? this.value;
    });
  }

  /** Refreshes after every event that makes the value stale. Returns the function that stops that. */
  listen(): () => void {
    const sparing = new Sparing(this.refresh);
    const unsubscribe = subscribe((event) => {
      if (event.event === "job" && hasEnded(event.job)) sparing.wake();
      if (this.#isStale(event)) void (STREAMED.includes(event.event) ? sparing.ask() : this.refresh());
    });
    return () => {
      unsubscribe();
      sparing.forget();
    };
  }

  /** Keeps the value fresh for as long as the calling component lives. */
  follow(): this {
    $effect(() => {
      void this.refresh();
      return this.listen();
    });
    return this;
  }
}
