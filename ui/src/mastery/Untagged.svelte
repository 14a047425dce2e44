<!-- @component The exams whose marked questions lack topics, each with the way to give them. -->
<script lang="ts">
  import type { TracedExam } from "../bindings";
  import { t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";

  let { exams }: { exams: TracedExam[] } = $props();
</script>

{#each exams.filter(({ untagged }) => untagged > 0) as { id, title, untagged } (id)}
  <p class="row soft">
    <span class="grow one-line">{t("mastery-untagged", { exam: title, count: untagged })}</span>
    <button class="button small" onclick={() => navigation.go({ kind: "exam", id, tab: "topics" })}>
      {t("mastery-add-topics")}
    </button>
  </p>
{/each}
