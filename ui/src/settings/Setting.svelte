<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, detail, children }: { title: string; detail?: string; children: Snippet } = $props();
</script>

<section>
  <div>
    <h2>{title}</h2>
    <p class="note">{detail}</p>
  </div>
  <div class="stack">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(150px, 25%) minmax(0, 1fr);
    gap: 32px;
    padding: 20px 0;
  }
</style>
