import { describeError } from "../i18n";

/** Why a dialog's last change was refused. The window's own report of problems lies behind the dialog. */
export class Attempts {
  failure = $state<string>();
  busy = $state(false);

  /** Resolves to whether the task succeeded. */
  async run(task: () => Promise<unknown>): Promise<boolean> {
    this.busy = true;
    this.failure = await task().then(() => undefined, describeError);
    this.busy = false;
    return this.failure === undefined;
  }
}
