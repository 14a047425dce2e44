<script lang="ts">
  import type { Assignment } from "../../bindings";
  import Dialog from "../../controls/Dialog.svelte";
  import { t } from "../../i18n";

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

<Dialog title={t("hint-keys")} wide {onclose} dismiss={t("close")}>
  <div>
    {#each Object.entries(GROUPS) as [group, keys] (group)}
      <section>
        <h2>{t(`keys-${group}`)}</h2>
        {#each Object.entries(keys) as [cap, name] (cap)}
          <p class="row"><span class="grow">{t(`key-${name}`)}</span><kbd>{cap}</kbd></p>
        {/each}
      </section>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 14px 40px;
  }

  h2 {
    margin-bottom: 4px;
    border-bottom: 1px solid var(--rule);
  }

  p {
    font-size: 13px;
    line-height: 24px;
  }
</style>
