<script lang="ts">
  /** The first rows of a table, with a choice over each column of what it holds. */
  import type { Snippet } from 'svelte';
  import type { Api } from '../../../api/types';
  import { once } from '../../../ui/once';
  import { titled } from '../../../ui/words';
  import { columnPicks, stillNeeded, withMeaning, type Meanings } from './columns';
  import type { Upload } from './upload.svelte';

  interface Props {
    upload: Upload;
    columns: Api['TableColumns'];
    onread?: () => void;
    children: Snippet;
  }
  let { upload, columns, onread, children }: Props = $props();

  const { sample, names, needs } = $derived(columns);
  let meanings: Meanings = $derived(sample.columns);
  const missing = $derived(upload.refusal?.missing ?? []);
  const lacksTeam = $derived(missing.includes('team') && !meanings.includes('team'));
  const gainsTeams = $derived(meanings.includes('team') && !sample.columns.includes('team'));
  const needed = $derived([...stillNeeded(meanings, needs), ...(lacksTeam ? ['team'] : [])]);
  const firstUnknown = $derived(
    sample.columns.findIndex(
      (column, place) => !column && !/^(rk|rank|#|gs)$/i.test(sample.headings[place] ?? ''),
    ),
  );

  const read = once(async (team?: string) => {
    const column = columnPicks(sample.columns, meanings, upload.picks.column);
    // A name that was given to the only team means nothing once the table has teams of its own.
    await upload.read({ column, team: team ?? (gainsTeams ? undefined : upload.picks.team) });
    onread?.();
  });

  function showFirstUnknown(scroller: HTMLElement) {
    const heading = scroller.querySelectorAll('th')[firstUnknown];
    scroller.scrollLeft = heading ? heading.offsetLeft - scroller.clientWidth / 2 + 80 : 0;
  }
</script>

<div class="picker" role="group" aria-label="Columns">
  <h3>Which column is which?</h3>
  <div class="well scroller" {@attach showFirstUnknown}>
    <table class="small">
      <thead>
        <tr>
          {#each sample.headings as heading, place (place)}
            <th scope="col" class={{ unused: !meanings[place] }}>
              <select
                class="field"
                aria-label="Column {place + 1}, {heading || 'no heading'}"
                bind:value={
                  () => meanings[place] ?? '',
                  (column) => (meanings = withMeaning(meanings, place, column || null))
                }
              >
                <option value="">Not used</option>
                {#each Object.entries(names) as [column, name] (column)}
                  <option value={column}>{titled(name)}</option>
                {/each}
              </select>
              <span>{heading || `Column ${place + 1}`}</span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each sample.rows as row, at (at)}
          <tr>
            {#each row as cell, place (place)}
              <td class={{ muted: !meanings[place] }}>{cell}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <p class="needed small" aria-live="polite">
    {needed.length ? 'Still needed:' : 'All that is needed is there.'}
    {#each needed as column (column)}<span class="chip">{names[column]}</span>{/each}
  </p>
  <div class="buttons">
    <button class="button primary" onclick={() => read()}>Read the table</button>
    {#if lacksTeam}
      <button class="button" onclick={() => read('New team')}>They are all one team</button>
    {/if}
    {@render children()}
  </div>
</div>

<style>
  .picker {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  h3 {
    font-size: 23px;
  }
  .scroller {
    position: relative;
    padding: 6px;
    overflow-x: auto;
  }
  table {
    border-collapse: collapse;
    white-space: nowrap;
  }
  th {
    padding: 3px;
    text-align: left;
  }
  select {
    width: 100%;
    min-width: 136px;
    padding: 0 6px;
    border-color: var(--successful);
    font-weight: 400;
  }
  .unused select {
    border-color: var(--edge);
    color: var(--muted);
  }
  th span {
    display: block;
    padding: 8px 10px 2px;
  }
  td {
    padding: 4px 13px;
    border-top: 1px solid var(--border);
  }
  .needed,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    align-items: center;
  }
</style>
