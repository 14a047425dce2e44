<script lang="ts">
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import { naming } from "./items.svelte";

  const close = () => (naming.request = undefined);

  function run() {
    const request = naming.request;
    close();
    return request?.save(request.name.trim());
  }
</script>

{#if naming.request}
  {const request = $derived(naming.request)}
  <Dialog
    title={request.title}
    onclose={close}
    submit={{ label: t("ok"), disabled: !request.name.trim(), run }}
  >
    <input
      aria-label={t("name")}
      placeholder={request.example}
      bind:value={request.name}
      onfocus={(event) => event.currentTarget.select()}
    />
  </Dialog>
{/if}
