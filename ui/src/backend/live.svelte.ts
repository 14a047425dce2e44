import type { AppEvent } from "../bindings";
import { subscribe, unlessDeleted } from "./client";
import { coalesce } from "./pacing";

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

  /** Keeps the value fresh for as long as the calling component lives. */
  follow(): this {
    $effect(() => {
      void this.refresh();
      return subscribe((event) => this.#isStale(event) && void this.refresh());
    });
    return this;
  }
}
