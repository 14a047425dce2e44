const PAUSE_MS = 700;

/** What is being typed into a field. It is saved at each pause, and when the field is left or removed. */
export class Autosave {
  /** Shown in place of the stored text until the field is left. */
  draft = $state<string>();
  readonly #save: (text: string) => Promise<unknown>;
  readonly #pause: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(save: (text: string) => Promise<unknown>, pause = PAUSE_MS) {
    [this.#save, this.#pause] = [save, pause];
    $effect(() => () => void this.finish());
  }

  type(text: string) {
    this.draft = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#save(text), this.#pause);
  }

  /** A text that cannot be saved stays in the field. */
  async finish() {
    clearTimeout(this.#timer);
    const text = this.draft;
    if (text === undefined) return;
    await this.#save(text);
    if (this.draft === text) this.draft = undefined;
  }
}
