import { invoke } from "@tauri-apps/api/core";
import { listen } from "@tauri-apps/api/event";
import type { AppError, AppEvent, Commands, JobStatus } from "../bindings";
import { createQueue } from "./pacing";

/** `settle` resolves once the teacher has chosen to replace what another window changed. */
export const conflicts: { settle?: () => Promise<unknown> } = {};

export function call<Name extends keyof Commands>(
  command: Name,
  args: Commands[Name]["args"],
): Promise<Commands[Name]["reply"]> {
  return invoke<Commands[Name]["reply"]>("run", { request: { command, args } }).catch((error) => {
    if (!isAppError(error) || error.code !== "changed-elsewhere" || !conflicts.settle) throw error;
    return conflicts.settle().then(() => call(command, args));
  });
}

/** Commands run side by side. The teacher's decisions go through here, to land in the order she made them. */
export const inTurn = createQueue();

export function isAppError(error: unknown): error is AppError {
  return typeof error === "object" && error !== null && !(error instanceof Error) && "code" in error;
}

/** For reading an item that may have been deleted a moment ago. */
export function unlessDeleted(error: unknown): undefined {
  if (!isAppError(error) || error.code !== "not-found") throw error;
}

export const hasEnded = ({ state }: JobStatus) => state !== "queued" && state !== "running";

const listeners = new Set<(event: AppEvent) => void>();

/** Returns the function that stops listening. */
export function subscribe(listener: (event: AppEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export async function connect() {
  await listen<AppEvent>("app", ({ payload }) => listeners.forEach((listener) => listener(payload)));
}
