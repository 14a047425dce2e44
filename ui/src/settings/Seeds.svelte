<script lang="ts">
  import { onMount } from "svelte";
  import { call, inTurn } from "../backend/client";
  import type { SeedsView } from "../bindings";
  import ConfirmButton from "../controls/ConfirmButton.svelte";
  import TextBox from "../controls/TextBox.svelte";
  import { t } from "../i18n";
  import { KINDS, LEVELS } from "../paper/labels";
  import RefitButton from "./RefitButton.svelte";
  import Setting from "./Setting.svelte";
  import { parseWords } from "./words";

  const BANKS = [
    { bank: "verbs", prefix: "cognitive", values: LEVELS },
    { bank: "nouns", prefix: "knowledge", values: KINDS },
  ] as const;

  /** Each class's words as typed. */
  let typed = $state<Record<string, string>>();
  let edited = $state(false);

  function show(view: SeedsView) {
    const lists = Object.entries({ ...view.banks.verbs, ...view.banks.nouns });
    typed = Object.fromEntries(lists.map(([value, words]) => [value, words.join("  ")]));
    edited = view.edited;
  }

  async function edit(value: string, text: string) {
    typed = { ...typed, [value]: text };
    const read = (values: string[]) =>
      Object.fromEntries(values.map((key) => [key, parseWords(typed?.[key] ?? "")]));
    const banks = { verbs: read(LEVELS), nouns: read(KINDS) };
    edited = (await inTurn(() => call("set_seeds", { banks }))).edited;
  }

  const restore = async () => show(await inTurn(() => call("set_seeds", { banks: null })));

  onMount(() => void call("get_seeds", {}).then(show));
</script>

<Setting title={t("tab-seeds")}>
  <p class="soft">{t("seeds-detail")}</p>
  <div class="row">
    <RefitButton label={t("refit-seeds")} />
    {#if edited}<ConfirmButton
        label={t("restore-seeds")}
        question={t("restore-seeds-ask")}
        onconfirm={restore}
      />{/if}
  </div>
</Setting>
{#if typed}
  {#each BANKS as { bank, prefix, values } (bank)}
    <Setting title={t(`seed-${bank}`)} detail={t(`seed-${bank}-detail`)}>
      {#each values as value (value)}
        <div>
          <h3>{t(`${prefix}-${value}`)}</h3>
          <TextBox
            label={t(`${prefix}-${value}`)}
            value={typed[value] ?? ""}
            onedit={(text) => edit(value, text)}
          />
        </div>
      {/each}
    </Setting>
  {/each}
{/if}

<style>
  div {
    word-break: keep-all;
  }

  div :global(textarea) {
    word-break: inherit;
  }

  h3 {
    margin-bottom: 2px;
    font-size: 13px;
    font-weight: 500;
  }
</style>
