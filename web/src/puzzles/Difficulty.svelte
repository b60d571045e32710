<script lang="ts">
  let { of }: { of: number } = $props();
  const words = $derived(`Difficulty ${of} of 5`);
</script>

<span class="pips" role="img" aria-label={words} title={words}>
  {#each { length: 5 }, index (index)}<i class={{ on: index < of }}></i>{/each}
</span>

<style>
  .pips {
    display: inline-flex;
    gap: 2px;
  }
  i {
    width: 12px;
    height: 10.4px;
    background: var(--edge);
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
  }
  .on {
    background: var(--gold);
  }
</style>
