<script lang="ts">
  import Icon, { type IconName } from "./Icon.svelte";

  type Props = { icon: IconName; label: string; onclick: () => unknown; disabled?: boolean };
  let { icon, label, onclick, disabled = false }: Props = $props();
</script>

<button type="button" class="button quiet" title={label} aria-label={label} {disabled} {onclick}>
  <Icon name={icon} />
</button>
