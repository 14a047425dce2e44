import { expect, test } from "vitest";
import { offersFor, splitNames } from "./completion";

test("a beginning completes, and the typed text can still be a new name", () => {
  const known = ["函数的极限", "Binary trees", "极限"];
  expect(offersFor("函", known)).toEqual(["函数的极限", "函"]);
  expect(offersFor("TREE", known)).toEqual(["Binary trees", "TREE"]);
  expect(offersFor("极限", known)).toEqual(["极限", "函数的极限"]);
  expect(offersFor("的", known)).toEqual(["的", "函数的极限"]);
});

test("a number names its own objective only", () => {
  expect(offersFor("１", ["目标12", "目标1"])[0]).toBe("目标1");
  expect(offersFor("1", ["12"])[0]).toBe("1");
});

test("lists are divided as people write them", () => {
  expect(splitNames("栈、队列，排序（快排、归并）")).toEqual(["栈", "队列", "排序（快排、归并）"]);
  expect(splitNames("Sets, maps; Trees;")).toEqual(["Sets, maps", "Trees"]);
});
