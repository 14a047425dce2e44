<!-- @component A button that shows the key which does the same. -->
<script lang="ts">
  type Props = { label: string; cap: string; onclick: () => unknown; look?: string; disabled?: boolean };
  let { label, cap, onclick, look = "", disabled = false }: Props = $props();
</script>

<button type="button" class="button {look}" {disabled} {onclick}>{label}<kbd>{cap}</kbd></button>
