<!-- @component A button for what cannot be undone: the first click only asks. -->
<script lang="ts">
  type Props = { label: string; question: string; onconfirm: () => unknown; ask?: boolean };
  let { label, question, onconfirm, ask = true }: Props = $props();

  let asking = $state(false);

  function onclick() {
    asking = ask && !asking;
    if (!asking) onconfirm();
  }
</script>

<button class={["button", { red: asking }]} {onclick} onblur={() => (asking = false)}>
  {asking ? question : label}
</button>
