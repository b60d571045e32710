<script lang="ts">
  /** A team that is not stored yet: whether to keep it, and who would take the court. */
  import { lineupOf } from '../../../api/documents';
  import type { Api } from '../../../api/types';
  import Crest from '../../../ui/Crest.svelte';
  import { counted } from '../../../ui/words';

  interface Props {
    team: Api['Team'];
    format: Api['Format'];
    isKept: boolean;
    ontoggle: () => void;
  }
  let { team, format, isKept, ontoggle }: Props = $props();

  const lineup = $derived(lineupOf(team, format).flatMap((place) => team.players[place] ?? []));
  const bench = $derived(team.players.filter((player) => !lineup.includes(player)));
</script>

<li class={['well', { isKept }]} style:--color={team.color}>
  <label class="tick">
    <Crest club={team} side="home" size={34} />
    <b class="display">{team.name}</b>
    <input type="checkbox" aria-label="Keep {team.name}" checked={isKept} onchange={ontoggle} />
  </label>
  <ul class="plain-list small">
    {#each lineup as { name, number, role } (number)}
      <li>{name} <span class="muted">{role}</span></li>
    {:else}
      <li class="muted">Too few players for {format.name}</li>
    {/each}
  </ul>
  {#if bench.length}
    <details class="small muted">
      <summary>{counted(bench.length, 'more player')}</summary>
      {bench.map(({ name }) => name).join(', ')}
    </details>
  {/if}
</li>

<style>
  .well {
    padding: 4px 12px 0;
    border-top: 3px solid var(--border);
  }
  .isKept {
    border-top-color: var(--color);
  }
  .well:not(.isKept) ul {
    color: var(--muted);
  }
  b {
    flex: 1;
    min-width: 0;
    font-size: 22px;
  }
  ul {
    padding-bottom: 4px;
  }
  ul li {
    display: flex;
    gap: 8px;
    justify-content: space-between;
    padding: 3px 0;
    border-top: 1px solid var(--border);
  }
  ul span {
    flex: none;
  }
  summary {
    padding: 12px 0;
    line-height: 20px;
    cursor: pointer;
  }
  details[open] {
    padding-bottom: 10px;
  }
</style>
