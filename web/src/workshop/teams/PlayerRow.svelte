<script lang="ts">
  import type { Api } from '../../api/types';
  import type { Path } from '../../editing/forms';
  import type { Problem } from '../../editing/kind';
  import NumberField from '../../editing/NumberField.svelte';
  import Problems, { fieldProblem } from '../../editing/Problems.svelte';
  import TextField from '../../editing/TextField.svelte';
  import { disabledBecause } from '../../ui/disabled';
  import Icon from '../../ui/Icon.svelte';
  import { LONGEST_NAME } from '../naming';
  import RatingFields from '../RatingFields.svelte';
  import { costOf } from './players';
  import PlayerStatistics from './PlayerStatistics.svelte';

  interface Props {
    player: Api['Player'];
    scales: Api['RatingScale'][];
    /** What his team's ratings rest on, if it was imported. */
    basis: Api['Team']['basis'];
    path: Path;
    problems: Problem[];
    /** He is the team's only player. */
    isLast: boolean;
    onchange: (changes: Partial<Api['Player']>) => void;
    onremove: () => void;
  }
  let { player, scales, basis, path, problems, isLast, onchange, onremove }: Props = $props();
</script>

<li>
  <div class="who">
    <NumberField
      label="Shirt"
      fullLabel="Shirt of {player.name}"
      value={player.number}
      min={0}
      max={99}
      {...fieldProblem(problems, [...path, 'number'])}
      onchange={(number) => onchange({ number })}
    />
    {#each [['name', 'Player'], ['role', 'Role']] as const as [key, label] (key)}
      <TextField
        {label}
        value={player[key]}
        maxlength={LONGEST_NAME}
        path={[...path, key]}
        {problems}
        onchange={(value) => onchange({ [key]: value })}
      />
    {/each}
  </div>
  <div class="ratings">
    <RatingFields
      {player}
      {scales}
      {path}
      {problems}
      onchange={(rating, value) => onchange({ [rating]: value })}
    />
  </div>
  <div class="end">
    <p class="named"><span>Cost</span><b class="display">{costOf(player, scales)}</b></p>
    <button
      class="button square"
      aria-label="Remove {player.name}"
      title="Remove"
      {@attach disabledBecause(isLast && 'A team needs at least one player.')}
      onclick={onremove}
    >
      <Icon name="trash" />
    </button>
  </div>
  <Problems {problems} />
  {#if player.statistics && basis}
    <PlayerStatistics {player} statistics={player.statistics} {basis} />
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 630px auto;
    gap: 8px 12px;
    padding: 10px 16px 14px;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--border);
  }
  .who,
  .ratings,
  .end {
    display: grid;
    grid-auto-flow: column;
    gap: 6px;
    align-items: end;
  }
  .who {
    grid-template-columns: 44px minmax(0, 4fr) minmax(0, 3fr);
  }
  .ratings {
    grid-auto-columns: minmax(0, 1fr);
  }
  p {
    width: 40px;
    text-align: center;
  }
  b {
    font-size: 21px;
    line-height: 44px;
  }
  @media (max-width: 1099px) {
    li {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .who {
      grid-column: 1 / 3;
      order: -2;
    }
    /* What is wrong is mostly the shirt or the name, so it is said right under them. */
    li > :global(p) {
      order: -1;
    }
  }
  @media (max-width: 759px) {
    li {
      padding-inline: 10px;
    }
    .ratings {
      grid-auto-flow: row;
      grid-template-columns: repeat(5, minmax(0, 1fr));
      gap: 6px 3px;
    }
    .end {
      grid-auto-flow: row;
    }
  }
</style>
