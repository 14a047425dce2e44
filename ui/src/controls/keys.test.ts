import { expect, test } from "vitest";
import { shortcutName } from "./keys";

const PLAIN = {
  repeat: false,
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
};

test("names ignore Caps Lock and treat Control and Command alike", () => {
  expect(shortcutName({ ...PLAIN, key: "A" })).toBe("a");
  expect(shortcutName({ ...PLAIN, key: "a", ctrlKey: true })).toBe("mod+a");
  expect(shortcutName({ ...PLAIN, key: "Z", metaKey: true, shiftKey: true })).toBe("mod+shift+z");
  expect(shortcutName({ ...PLAIN, key: "?", shiftKey: true })).toBe("?");
  expect(shortcutName({ ...PLAIN, key: "Enter", shiftKey: true })).toBe("shift+enter");
});

test("full-width keys are the same keys", () => {
  expect(shortcutName({ ...PLAIN, key: "？", shiftKey: true })).toBe("?");
  expect(shortcutName({ ...PLAIN, key: "１" })).toBe("1");
});

test("a held key moves on but decides only once", () => {
  expect(shortcutName({ ...PLAIN, key: "ArrowDown", repeat: true })).toBe("arrowdown");
  expect(shortcutName({ ...PLAIN, key: "a", repeat: true })).toBeUndefined();
});
