<script lang="ts">
  import type { Call } from '../api/types';
  import RuleLink from '../rules/RuleLink.svelte';
  import Rich from '../ui/Rich.svelte';

  let { call }: { call: Call } = $props();
</script>

<div class="well muted">
  {#each call.details as detail, index (index)}<p><Rich text={detail} /></p>{/each}
  <RuleLink rule={call.rule} />
</div>

<style>
  div {
    display: grid;
    gap: 3px;
    justify-items: start;
    padding: 7px 9px;
    border-radius: 7px;
    font-size: 12px;
  }
</style>
