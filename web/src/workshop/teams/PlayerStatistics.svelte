<script lang="ts">
  /** An imported player's season in one line, which opens to the sum behind each rating. */
  import { answer, messageOf, server } from '../../api/client';
  import type { Api } from '../../api/types';
  import Alert from '../../ui/Alert.svelte';
  import { counted, RATING_NAMES, titled } from '../../ui/words';
  import type { Rating } from '../RatingFields.svelte';
  import { signedTenths } from './players';

  interface Props {
    player: Api['Player'];
    statistics: Api['Statistics'];
    basis: Api['Basis'];
  }
  let { player, statistics, basis }: Props = $props();

  let workings = $state.raw<Api['Working'][]>();
  let failure = $state('');

  const line = $derived.by(() => {
    const { games, minutes, twos_made, threes_made, free_throws_made, rebounds, assists } =
      statistics;
    const points = 2 * twos_made + 3 * threes_made + free_throws_made;
    const averages = Object.entries({ minutes, points, rebounds, assists });
    return [counted(games, 'game'), ...averages.map(([name, n]) => `${n.toFixed(1)} ${name}`)];
  });

  async function load() {
    failure = '';
    try {
      workings = await answer(
        server.POST('/api/ratings/workings', { body: { statistics, basis } }),
      );
    } catch (error) {
      failure = messageOf(error);
    }
  }
</script>

<details ontoggle={({ currentTarget }) => currentTarget.open && load()}>
  <summary class="small">
    <span class="muted">{line.join(' · ')}</span>
    <span class="link">Why these ratings<span class="unseen"> of {player.name}</span></span>
  </summary>
  <Alert text={failure} />
  <div class="sums small">
    {#each workings ?? [] as { rating, start, terms, adjustment, result } (rating)}
      <table>
        <caption>
          <b>{RATING_NAMES[rating]} {result}</b>
          {#if player[rating as Rating] !== result}
            <span class="muted">· now {player[rating as Rating]}</span>
          {/if}
        </caption>
        <thead class="muted">
          <tr><th>From</th><th>His</th><th>Regular</th><th>Adds</th></tr>
        </thead>
        <tbody>
          <tr><th scope="row" colspan="3">A regular’s rating</th><td>{start.toFixed(1)}</td></tr>
          {#each terms as { measure, own, regular, adds } (measure)}
            <tr>
              <th scope="row">{titled(measure.replace('_', ' '))}</th>
              <td>{own?.toFixed(1) ?? '–'}</td>
              <td>{regular.toFixed(1)}</td>
              <td>{signedTenths(adds)}</td>
            </tr>
          {/each}
          {#if adjustment}
            <tr>
              <th scope="row" colspan="3">Team adjustment</th>
              <td>{signedTenths(adjustment)}</td>
            </tr>
          {/if}
        </tbody>
      </table>
    {/each}
  </div>
</details>

<style>
  details {
    grid-column: 1 / -1;
    margin-block: -4px -12px;
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 0 12px;
    min-height: 44px;
    padding-block: 6px;
    cursor: pointer;
  }
  .link {
    text-decoration: underline;
  }
  .sums {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(230px, 100%), 1fr));
    align-items: start;
    gap: 14px 28px;
    padding-bottom: 16px;
    font-variant-numeric: tabular-nums;
  }
  caption {
    border-bottom: 1px solid var(--border);
    font-size: 14px;
    text-align: left;
  }
  th,
  td {
    padding: 1px 0;
    font-weight: 400;
    text-align: right;
  }
  th:first-child {
    width: 42%;
    text-align: left;
  }
</style>
