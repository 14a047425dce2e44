import type { Route } from "./routes";

/** A preference of the window alone, kept between runs. */
class Remembered<T> {
  readonly #key: string;
  #value: T;

  constructor(key: string, initial: T) {
    this.#key = key;
    this.#value = $state.raw(JSON.parse(localStorage.getItem(key) ?? "null") ?? initial);
  }

  get value() {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    localStorage.setItem(this.#key, JSON.stringify(value));
  }
}

export const theme = new Remembered<"system" | "light" | "dark">("theme", "system");
export const lastRoute = new Remembered<Route>("route", { kind: "home" });
export const exportFolder = new Remembered<string | undefined>("export-folder", undefined);
export const enterMoves = new Remembered<"down" | "along">("enter-moves", "down");
export const answerOrder = new Remembered<"likeness" | "pupil">("answer-order", "likeness");
export const namesHidden = new Remembered("names-hidden", false);
