import type { KeyGroups } from "../controls/key-sheet.svelte";

export const KEYS: KeyGroups = {
  suggestions: { "← →": "marks", A: "accept", R: "reject", E: "reword", U: "reopen", D: "word" },
  own: { S: "select", E: "mark", P: "wordings", C: "note", O: "comment", G: "points", "1 2 3": "fluency" },
  essay: { T: "text", W: "owner", V: "view", Z: "zoom", "PgUp PgDn": "scroll" },
  class: {
    "↑ ↓": "essays",
    N: "unfinished",
    "/": "find",
    L: "roster",
    B: "rubric",
    F: "faults",
    X: "export",
  },
};
