<script lang="ts">
  /** The score, the clock, the rules and the size of the teams. */
  import type { Catalog } from '../../api/games';
  import { SIDES, type Side } from '../../api/types';
  import NumberField from '../../editing/NumberField.svelte';
  import RuleChanges from '../../table/RuleChanges.svelte';
  import { disabledBecause } from '../../ui/disabled';
  import { ignoreSecondClick } from '../../ui/once';
  import { titled } from '../../ui/words';
  import { newPlayer } from '../teams/players';
  import { addPlayer } from './edits';
  import type { Sandbox } from './sandbox.svelte';

  let { sandbox, catalog }: { sandbox: Sandbox; catalog: Catalog } = $props();

  const {
    teamListing: { scales },
    rulesets,
    formats,
  } = $derived(catalog);
  const most = $derived(Math.max(...formats.map(({ players }) => players)));
  const { start, target, rules } = $derived(sandbox.board);
  const offers = $derived([{ name: 'Default', rules: rulesets.default }, ...rulesets.stored]);
  const chosen = $derived(
    offers.findIndex((each) => JSON.stringify(each.rules) === JSON.stringify(rules)),
  );

  function add(side: Side) {
    ignoreSecondClick();
    sandbox.change((board) =>
      addPlayer(board, side, newPlayer(board[side].players, scales), sandbox.studied.study.closed),
    );
  }
</script>

<section class="panel" aria-label="Situation">
  <h2 class="label">Situation</h2>
  <div class="row">
    {#each SIDES as side, n (side)}
      <NumberField
        label={titled(side)}
        fullLabel="{titled(side)} score"
        value={start.score[n] ?? 0}
        min={0}
        max={target - 1}
        onchange={(points) => sandbox.change((board) => (board.start.score[n] = points))}
      />
    {/each}
    <NumberField
      label="Play to"
      value={target}
      min={Math.max(...start.score) + 1}
      max={Math.max(target, 999)}
      onchange={(points) => sandbox.change((board) => (board.target = points))}
    />
    <NumberField
      label="Clock"
      value={start.shot_clock ?? sandbox.game.full_clock}
      min={1}
      max={999}
      onchange={(seconds) => sandbox.change((board) => (board.start.shot_clock = seconds))}
    />
  </div>
  <div class="row">
    {#each SIDES as side (side)}
      <button
        class="button"
        {@attach disabledBecause(
          sandbox.board[side].players.length >= most && `A side has at most ${most} players.`,
        )}
        onclick={() => add(side)}
      >
        + {titled(side)} player
      </button>
    {/each}
  </div>
  <label class="named">
    <span>Rules</span>
    <select
      class="field"
      value={chosen}
      onchange={({ currentTarget: { value } }) =>
        sandbox.change((board) => (board.rules = offers[Number(value)]?.rules ?? rules))}
    >
      {#if chosen < 0}<option value={-1}>This board’s own</option>{/if}
      {#each offers as { name }, n (n)}<option value={n}>{name}</option>{/each}
    </select>
  </label>
  {#if sandbox.game.rule_changes.length}<RuleChanges
      changes={sandbox.game.rule_changes}
      warnings={sandbox.game.rule_warnings}
    />{/if}
</section>
