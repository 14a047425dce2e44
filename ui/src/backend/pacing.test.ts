import { expect, test } from "vitest";
import { coalesce, createQueue } from "./pacing";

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
