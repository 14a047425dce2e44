import { expect, test } from "vitest";
import type { SchoolClass } from "../../bindings";
import { likeliestClass } from "./choices";

const pupils = (names: string[]) => names.map((name, index) => ({ number: `0${index + 1}`, name }));

const schoolClass = (id: number, ...names: string[]): SchoolClass => ({
  id,
  name: String(id),
  students: pupils(names).map((pupil, id) => ({ ...pupil, id, imported_name: pupil.name, listed: true })),
});

test("a sheet goes to the class that has its pupils, or else to an empty one", () => {
  const classes = [schoolClass(1, "赵青", "钱远"), schoolClass(2, "孙宁", "周和"), schoolClass(3)];
  expect(likeliestClass(classes, pupils(["孙宁", "周和"]))?.id).toBe(2);
  expect(likeliestClass(classes, [{ number: "77", name: "吴桐" }])?.id).toBe(3);
  expect(likeliestClass([], pupils(["吴桐"]))).toBeUndefined();
});
