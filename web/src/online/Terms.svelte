<script lang="ts">
  /** What both coaches should know before they play. */
  import type { GameInfo, Status } from '../api/types';
  import RuleChanges from '../table/RuleChanges.svelte';
  import { duration } from './words';

  let { game, status }: { game: GameInfo; status: Status } = $props();
  const timer = $derived(status.online?.timer);
</script>

<dl class="panel">
  <dt class="label">Timer</dt>
  <dd>
    {#if timer}
      {duration(timer)} for each decision, after which the suggested choice is played. No undo.
    {:else}
      None. The game keeps for as long as you need.
    {/if}
  </dd>
  <dt class="label">Rules</dt>
  <dd>
    {#if game.rule_changes.length}
      <RuleChanges changes={game.rule_changes} />
    {:else}
      The usual ones.
    {/if}
  </dd>
  <dt class="label">Dice</dt>
  <dd>
    They come from a secret with this hash, and from randomness that both your browsers add. The
    secret is shown at the end.
    <code class="muted small">{status.proof?.hash}</code>
  </dd>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px 20px;
    align-items: baseline;
    padding: 16px 24px;
  }
  code {
    display: block;
    overflow-wrap: anywhere;
  }
  @media (max-width: 759px) {
    dl {
      gap: 10px 12px;
      padding: 14px 12px;
    }
  }
</style>
