import { expect, test } from "vitest";
import type { Scheme } from "../../bindings";
import { draftOf, parseSigned, schemeOf } from "./scheme";

const SCHEME: Scheme = {
  references: ["9.8 m/s²"],
  answer_type: null,
  rules: { partial_credit: "half", tolerance: 0.07, any_order: false },
  rubric: [{ id: 3, text: "No unit", points: -0.5 }],
};

test("points are read with their sign, however it is typed", () => {
  const typed = ["2", "+2", "－１", "−0,5", "扣1分", "-0", "", "-", "x"];
  expect(typed.map(parseSigned)).toEqual([2, 2, -1, -0.5, -1, 0, undefined, undefined, undefined]);
});

test("a scheme comes back from its form unchanged", () => {
  const draft = draftOf(SCHEME);
  expect(draft.tolerance).toBe("7");
  draft.rubric.push({ id: 0, text: " ", points: "" });
  expect(schemeOf(draft)).toEqual(SCHEME);
  expect(schemeOf({ ...draft, tolerance: "a little" })).toBeUndefined();
});
