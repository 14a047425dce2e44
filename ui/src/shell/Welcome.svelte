<script lang="ts">
  import seal from "../../../assets/icons/icon.svg";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../i18n";
  import { intake } from "../intake/intake.svelte";
  import MissingModels from "../settings/MissingModels.svelte";
  import { newCourse } from "./items.svelte";
  import { openSample } from "./sample";
</script>

<div class="page grow scroll">
  <div class="stack middle">
    <header>
      <img src={seal} alt="" width="64" height="64" />
      <h1>{t("welcome-title")}</h1>
      <p class="soft">{t("welcome-privacy")}</p>
    </header>
    <div class="row actions">
      <button class="button primary large" onclick={openSample}>{t("open-sample")}</button>
      <button class="button large" onclick={newCourse}>{t("new-course")}</button>
      <button class="button large" onclick={() => intake.pickAny()}>{t("choose-files")}</button>
    </div>
    <ul>
      {#each ["paper", "exam", "essays"] as const as subject (subject)}
        <li>
          <h2 class="row">
            <span class="row red"><Icon name={subject} /></span>{t(`welcome-${subject}-title`)}
          </h2>
          <p class="soft">{t(`welcome-${subject}`)}</p>
        </li>
      {/each}
    </ul>
    <MissingModels />
  </div>
</div>

<style>
  .page {
    display: flex;
    padding: var(--gutter);
  }

  .middle {
    gap: 26px;
    width: 720px;
    margin: auto;
  }

  header {
    text-align: center;
  }

  h1 {
    margin: 4px 0 6px;
    font-size: 28px;
  }

  .actions {
    justify-content: center;
    gap: 12px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 28px;
    padding-top: 22px;
    border-top: 1px solid var(--rule);
  }
</style>
