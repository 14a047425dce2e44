<script lang="ts">
  import { untrack } from "svelte";
  import KeyButton from "../../controls/KeyButton.svelte";
  import { t } from "../../i18n";
  import type { Review, Writing } from "../review.svelte";
  import CommentBox from "./CommentBox.svelte";

  let { submission, writing, review }: { submission: number; writing: Writing; review: Review } = $props();

  let text = $state(untrack(() => writing.stop?.note?.text ?? ""));
  let field = $state<HTMLTextAreaElement>();

  $effect(() => field?.focus());

  const save = () => review.saveNote(submission, writing, text);
  const cancel = () => (review.writing = undefined);
</script>

<CommentBox
  label={t("note")}
  rows={2}
  value={text}
  onedit={(typed) => (text = typed)}
  onenter={save}
  onescape={cancel}
  bind:field
/>
<KeyButton label={t("cancel")} cap="Esc" onclick={cancel} />
<KeyButton label={t("save")} cap="↵" look="primary" onclick={save} />
