<script lang="ts">
  import { call, inTurn } from "../backend/client";
  import type { Tagged, TagKind } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Select from "../controls/Select.svelte";
  import { t } from "../i18n";
  import { TAG_KINDS } from "./tagging.svelte";

  type Props = { of: Tagged; known: Record<TagKind, string[]>; onclose: () => void };
  let { of, known, onclose }: Props = $props();

  const attempts = new Attempts();
  const tags = $derived(TAG_KINDS.flatMap((kind) => known[kind].map((from) => ({ kind, from }))));
  let chosen = $state(0);
  let to = $derived(tags[chosen]?.from ?? "");

  async function run() {
    const tag = tags[chosen];
    if (tag && (await attempts.run(() => inTurn(() => call("rename_tag", { of, ...tag, to }))))) onclose();
  }
</script>

<Dialog
  title={t("tags-rename")}
  submit={{ label: t("rename"), disabled: attempts.busy, run }}
  failure={attempts.failure}
  {onclose}
>
  <p class="soft">{t("tags-rename-detail")}</p>
  <Select
    label={t("topics-and-objectives")}
    options={tags.map(({ kind, from }, index) => [index, `${t(`tag-kind-${kind}`)} · ${from}`])}
    value={chosen}
    onchoose={(index) => (chosen = index)}
  />
  <input aria-label={t("tags-new-name")} placeholder={t("tags-new-name")} bind:value={to} />
</Dialog>
