import { expect, onTestFinished, test, vi } from "vitest";
import { coalesce, createQueue, Sparing } from "./pacing";

const pause = () => new Promise((resolve) => setTimeout(resolve));

test("a queue keeps its order past a slow task and a failed one", async () => {
  const queue = createQueue();
  const order: string[] = [];
  const outcomes = await Promise.allSettled([
    queue(() => pause().then(() => order.push("slow"))),
    queue(() => Promise.reject(new Error("refused"))),
    queue(() => order.push("quick")),
  ]);
  expect(order).toEqual(["slow", "quick"]);
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
});

test("calls during a run share one further run, which sees the newest state", async () => {
  let state = 0;
  const seen: number[] = [];
  const refresh = coalesce(async () => {
    seen.push(state);
    await pause();
  });
  void refresh();
  await Promise.resolve();
  const later = [1, 2, 3].map((next) => {
    state = next;
    return refresh();
  });
  await later[0];
  expect(seen).toEqual([0, 3]);
});

test("a stream of requests is served at once, then seldom, and the last is never lost", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const task = vi.fn(() => new Promise<void>((resolve) => setTimeout(resolve, 50)));
  const sparing = new Sparing(task);
  for (let asked = 0; asked < 15; asked += 1) {
    void sparing.ask();
    await vi.advanceTimersByTimeAsync(100);
    expect(task).toHaveBeenCalledTimes(asked < 10 ? 1 : 2);
  }
  sparing.wake();
  await vi.advanceTimersByTimeAsync(0);
  expect(task).toHaveBeenCalledTimes(3);
  await vi.runAllTimersAsync();
  expect(task).toHaveBeenCalledTimes(3);
});
