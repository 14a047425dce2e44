<!-- @component Puts a word on her list, so that it is never marked again. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { selectAll } from "../../controls/focus";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { onFieldKey } from "../../controls/keys";
  import { t } from "../../i18n";
  import { toast } from "../../shell/toast.svelte";
  import { passage } from "../changes";
  import { changePhrases } from "../phrases";
  import type { Review, Writing } from "../review.svelte";

  let { writing, review }: { writing: Writing; review: Review } = $props();

  /** A suggestion often covers one character of a word, and that character alone would protect too much. */
  function guessWord(): string {
    const { start, end } = writing.span;
    if (review.selection || end - start > 1) return passage(review.text, writing.span);
    const before = /\p{L}?$/u.exec(passage(review.text, { start: 0, end: start }))?.[0] ?? "";
    return before + (/^\p{L}{1,2}/u.exec(passage(review.text, { start, end: end + 1 }))?.[0] ?? "");
  }

  let word = $state(untrack(guessWord));

  const cancel = () => (review.writing = undefined);

  async function save() {
    if (!word.trim()) return;
    await changePhrases("words", [word]);
    toast.show(t("word-kept", { word }));
    [review.writing, review.selection] = [undefined, undefined];
  }
</script>

<label class="row grow">
  {t("never-mark")}
  <input
    class="grow"
    bind:value={word}
    onkeydown={onFieldKey({ enter: save, escape: cancel })}
    {@attach selectAll}
  />
</label>
<KeyButton label={t("cancel")} cap="Esc" onclick={cancel} />
<KeyButton label={t("save")} cap="↵" look="primary" onclick={save} />
