<script lang="ts">
  import Analysis from "./Analysis.svelte";

  let { exam }: { exam: number } = $props();
</script>

<!-- What is still being typed is saved to the exam that it was typed for. -->
{#key exam}<Analysis {exam} />{/key}
