<script lang="ts" module>
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once
  const told = new Set<string>();
</script>

<script lang="ts">
  /** Shows a game's own rules once, before its first choice. */
  import { untrack } from 'svelte';
  import { theGame } from '../ui/context';
  import Dialog from '../ui/Dialog.svelte';
  import RuleChanges from './RuleChanges.svelte';

  let { possession }: { possession: number } = $props();
  const { id, rule_changes: changes, rule_warnings: warnings, first_board: first } = theGame();

  const begins = untrack(() => possession) <= Math.max(first.possession, 1);
  let open = $state(changes.length > 0 && begins && !told.has(id));

  function close() {
    told.add(id);
    open = false;
  }
</script>

{#if open}
  <Dialog title="This game’s rules" onclose={close}>
    <p>It differs from the default rules. The odds and the rulebook follow its numbers.</p>
    <RuleChanges {changes} {warnings} />
    <button class="button primary" onclick={close}>Play ball</button>
  </Dialog>
{/if}
