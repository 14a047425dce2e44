<script lang="ts">
  let { number, max }: { number: string; max: number | null } = $props();
</script>

<span class="head">
  <strong class="one-line">{number}</strong>
  <span class={{ red: max === null }}>/ {max ?? "?"}</span>
</span>

<style>
  .head {
    display: grid;
    align-self: center;
    padding: 0 3px;
    font-size: 12px;
    text-align: center;
  }

  strong {
    color: var(--ink);
    font-size: 14px;
  }
</style>
