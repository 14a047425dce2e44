const SHOWN_MS = 6000;

type Message = { text: string; undoable: boolean };

class Toast {
  message = $state.raw<Message>();
  #timer?: ReturnType<typeof setTimeout>;

  show(text: string, { undoable = false } = {}) {
    this.message = { text, undoable };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.message = undefined), SHOWN_MS);
  }
}

export const toast = new Toast();
