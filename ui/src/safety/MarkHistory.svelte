<!-- @component A button that shows what a mark has been, and when. -->
<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import type { MarkChange, MarkOf, MarkState } from "../bindings";
  import Dialog from "../controls/Dialog.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { scrollable } from "../controls/scrolling";
  import { formatNumber, joinFacts, t } from "../i18n";
  import { toMinute } from "./times";

  let { of, name }: { of: MarkOf; name: string } = $props();

  let changes = $state.raw<MarkChange[]>();

  const open = async () => (changes = await inTurn(() => call("get_mark_history", { of })));

  function markOf(state: MarkState) {
    if (state.kind === "attendance") return t(`mark-history-${state.absent ? "absent" : "present"}`);
    if (state.kind === "answer")
      return state.given ? formatNumber(state.given.mark) : t("mark-history-unmarked");
    return state.total === null ? t("mark-history-no-total") : formatNumber(state.total);
  }

  function detailOf(state: MarkState) {
    if (state.kind !== "essay")
      return state.kind === "answer" && state.given ? t(`mark-origin-${state.given.origin}`) : "";
    const points = state.points.map(([criterion, points]) => `${criterion} ${formatNumber(points)}`);
    return joinFacts(...points, state.deducted > 0 && `−${formatNumber(state.deducted)}`);
  }
</script>

<IconButton icon="history" label={t("mark-history")} onclick={open} />
{#if changes}
  <Dialog
    title={t("mark-history-of", { name })}
    wide
    dismiss={t("close")}
    onclose={() => (changes = undefined)}
  >
    {#if changes.length === 0}
      <p class="soft">{t("mark-history-empty")}</p>
    {:else}
      <div class="scroll" {@attach scrollable}>
        <table class="listing mark-history">
          <thead>
            <tr>
              <th>{t("mark-history-when")}</th>
              <th colspan="2">{t("mark-history-mark")}</th>
              <th>{t("mark-history-cause")}</th>
            </tr>
          </thead>
          <tbody>
            {#each changes as { at, cause, state }, index (index)}
              <tr>
                <td class="short soft">{at ? toMinute(at) : t("mark-history-earlier")}</td>
                <td class="short"><strong>{markOf(state)}</strong></td>
                <td class="note">{detailOf(state)}</td>
                <td>
                  {cause && t(`mark-history-${cause.direction}`, { action: t(`action-${cause.action}`) })}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  div {
    max-height: 50vh;
    padding: 4px 10px;
    border-radius: var(--radius);
  }

  table {
    width: 100%;
  }

  .short {
    white-space: nowrap;
  }
</style>
