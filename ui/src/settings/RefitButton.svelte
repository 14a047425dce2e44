<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import { t } from "../i18n";
  import { jobs } from "../shell/jobs.svelte";
  import { toast } from "../shell/toast.svelte";

  let { label }: { label: string } = $props();

  async function refit() {
    const { state } = await jobs.ended(await inTurn(() => call("refit", {})));
    if (state === "done") toast.show(t("refit-done"));
  }
</script>

<button class="button" disabled={!!jobs.find("refit")} onclick={refit}>{label}</button>
