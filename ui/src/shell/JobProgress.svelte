<script lang="ts">
  import { call } from "../backend/client";
  import type { JobStatus, Progress, Stage } from "../bindings";
  import { formatMegabytes, t } from "../i18n";

  let { job }: { job: JobStatus } = $props();

  const IN_BYTES: Stage[] = ["downloading", "copying", "verifying"];

  function amount({ stage, done, total }: Progress): string {
    if (total === 0 || stage === "loading-model") return "";
    const format = IN_BYTES.includes(stage) ? formatMegabytes : String;
    return `${format(done)} / ${format(total)}`;
  }
</script>

<div class="job">
  <div class="row">
    <span class="grow one-line">{t(`job-${job.kind}`)}</span>
    <button class="button quiet small" onclick={() => call("cancel_job", { job: job.id })}>
      {t("cancel")}
    </button>
  </div>
  <progress aria-label={t(`job-${job.kind}`)} value={job.progress?.done ?? 0} max={job.progress?.total || 1}
  ></progress>
  <div class="row note">
    {#if job.progress}
      <span class="grow one-line">{t(`stage-${job.progress.stage}`)}</span>
      {amount(job.progress)}
    {:else}
      {t(job.state === "queued" ? "job-is-queued" : "job-is-starting")}
    {/if}
  </div>
</div>

<style>
  .job {
    font-size: 13px;
  }

  progress {
    margin: 2px 0 3px;
  }
</style>
