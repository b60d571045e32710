<script lang="ts">
  /** Why nobody can score under a ruleset, in the server's words. */
  let { warnings }: { warnings: string[] } = $props();
</script>

{#each warnings as warning (warning)}
  <p class="warning">{warning}</p>
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
