<script lang="ts">
  import type { Assignment } from "../../bindings";
  import KeysDialog from "../../controls/KeysDialog.svelte";

  let { onclose }: { work?: Assignment; onclose: () => void } = $props();

  const GROUPS = {
    suggestions: { "← →": "marks", A: "accept", R: "reject", E: "reword", U: "reopen", D: "word" },
    own: { S: "select", E: "mark", C: "note", O: "comment", G: "points", "1 2 3": "fluency" },
    essay: { T: "text", W: "owner", V: "view", Z: "zoom", "PgUp PgDn": "scroll", "Ctrl Z": "undo" },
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
</script>

<KeysDialog groups={GROUPS} {onclose} />
