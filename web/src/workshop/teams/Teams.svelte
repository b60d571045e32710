<script lang="ts">
  import { listTeams, teamRequests } from '../../api/documents';
  import type { Api } from '../../api/types';
  import { forgetDraft } from '../../editing/drafts';
  import Crest from '../../ui/Crest.svelte';
  import { once } from '../../ui/once';
  import Page from '../../ui/Page.svelte';
  import { go } from '../../ui/router.svelte';
  import { attempt } from '../../ui/toast.svelte';
  import DamagedCards from '../DamagedCards.svelte';
  import { freeName } from '../naming';
  import CardGrid from '../CardGrid.svelte';
  import DocumentCard from '../DocumentCard.svelte';
  import { newPlayer } from './players';
  import TeamImport from './importing/TeamImport.svelte';

  let { teams }: { teams: Api['Teams'] } = $props();

  const SHOWN = 5;

  const refresh = () => attempt(async () => (teams = await listTeams()));

  const add = once(async (team: Pick<Api['Team'], 'name' | 'players'>) => {
    const taken = [...teams.stored, ...teams.built_in].map((each) => each.team.name);
    go(`/teams/${(await teamRequests.add({ ...team, name: freeName(team.name, taken) })).id}`);
  });

  function addBlank() {
    const players: Api['Player'][] = [];
    while (players.length < SHOWN) players.push(newPlayer(players, teams.scales));
    void add({ name: 'New team', players });
  }

  async function remove(id: string) {
    if (await attempt(() => teamRequests.remove(id, teams.versions[id])))
      forgetDraft(`/teams/${id}`);
    await refresh();
  }
</script>

{#snippet card({ id, team }: Api['StoredTeam'], stored: boolean)}
  <DocumentCard
    name={team.name}
    address="/teams/{id}"
    oncopy={() => add(team)}
    ondelete={stored ? () => remove(id) : undefined}
  >
    <div class="club">
      <Crest club={team} side="home" size={46} />
      <div>
        <p class="label">{team.city}</p>
        <h3>{team.name}</h3>
      </div>
    </div>
    <ul class="plain-list small">
      {#each team.players.slice(0, SHOWN) as { name, number, role } (number)}
        <li><b class="display">{number}</b> {name} <span class="muted">{role}</span></li>
      {/each}
      {#if team.players.length > SHOWN}
        <li class="muted">and {team.players.length - SHOWN} more</li>
      {/if}
    </ul>
  </DocumentCard>
{/snippet}

<Page title="Teams" text="Build your own, copy one of ours, or bring a season of real statistics.">
  <TeamImport onimported={refresh}>
    <button class="button primary" onclick={addBlank}>New team</button>
  </TeamImport>
  <DamagedCards noun="team" damaged={teams.damaged} ondelete={remove} />
  {#if teams.stored.length}
    <CardGrid title="Your teams">
      {#each teams.stored as each (each.id)}{@render card(each, true)}{/each}
    </CardGrid>
  {/if}
  <CardGrid title="Built-in teams">
    {#each teams.built_in as each (each.id)}{@render card(each, false)}{/each}
  </CardGrid>
</Page>

<style>
  .club {
    display: flex;
    gap: 12px;
    align-items: center;
  }
  h3 {
    font-size: 27px;
  }
  li {
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 3px 0;
    border-top: 1px solid var(--border);
  }
  b {
    flex: none;
    width: 22px;
    font-size: 16px;
  }
  li span {
    margin-left: auto;
    text-align: right;
  }
</style>
