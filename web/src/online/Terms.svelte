<script lang="ts">
  /** What both coaches should know before they play. */
  import { SIDES, type GameInfo, type Status } from '../api/types';
  import RuleChanges from '../table/RuleChanges.svelte';
  import { duration } from './words';

  let { game, status }: { game: GameInfo; status: Status } = $props();
  const timer = $derived(status.online?.timer);
  const own = $derived(SIDES.filter((side) => !game.built_in.includes(side)));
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
  <dt class="label">Teams</dt>
  <dd>
    {#if own.length}
      <b class="eyebrow">
        Not built in: {own.map((side) => game.teams[side]?.name).join(' and ')}.
      </b>
      Somebody made or edited them, so look at the ratings below.
    {:else}
      Both are built in, and unchanged.
    {/if}
  </dd>
  {#if game.first_board.holder}
    <dt class="label">Start</dt>
    <dd>From a set position, at {game.first_board.score.join('–')}, in place of the tip-off.</dd>
  {/if}
  <dt class="label">Rules</dt>
  <dd>
    {#if game.rule_changes.length}
      <RuleChanges changes={game.rule_changes} warnings={game.rule_warnings} />
    {:else}
      <a href="/rules">The usual ones.</a>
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
  dd {
    overflow-wrap: anywhere;
  }
  code {
    display: block;
  }
  @media (max-width: 759px) {
    dl {
      gap: 10px 12px;
      padding: 14px 12px;
    }
  }
</style>
