<script lang="ts">
  /** The teams in a file, to choose from, to store, and to start a season with. */
  import { onDestroy, type Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { lineupOf } from '../../../api/documents';
  import type { Catalog } from '../../../api/games';
  import { LEAGUE_SIZES, startSeasonOf } from '../../../api/leagues';
  import type { Api } from '../../../api/types';
  import { disabledBecause } from '../../../ui/disabled';
  import { once } from '../../../ui/once';
  import Segmented from '../../../ui/Segmented.svelte';
  import { counted } from '../../../ui/words';
  import TeamChoice from './TeamChoice.svelte';
  import type { Upload } from './upload.svelte';

  interface Props {
    upload: Upload;
    preview: Api['TeamsPreview'];
    catalog: Catalog;
    onstored: (imported: Api['ImportedTeams']) => void;
    children: Snippet;
  }
  let { upload, preview, catalog, onstored, children }: Props = $props();

  const TYPING_MS = 500;
  const USUAL_LEAGUE = 8;

  const dropped = new SvelteSet<number>();
  let formatName = $state<Api['Format']['name']>('street');
  let favorite = $state(0);
  let typing: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => clearTimeout(typing));

  const teams = $derived(preview.teams);
  const format = $derived(catalog.formats.find(({ name }) => name === formatName));
  const kept = $derived([...teams.keys()].filter((place) => !dropped.has(place)));
  const canPlay = (team?: Api['Team']) => !!team && !!format && lineupOf(team, format).length > 0;
  const playing = $derived(kept.filter((place) => canPlay(teams[place])));
  const yours = $derived(playing.includes(favorite) ? favorite : playing[0]);
  const guests = $derived(
    playing.length < LEAGUE_SIZES.fewest
      ? catalog.teamListing.built_in.slice(0, USUAL_LEAGUE - playing.length)
      : [],
  );

  const noneKept = $derived(!kept.length && 'Choose at least one team.');
  const whyNoSeason = $derived(
    noneKept ||
      (!playing.length && `No team has enough players for ${formatName}.`) ||
      (playing.length > LEAGUE_SIZES.most &&
        `A season has at most ${LEAGUE_SIZES.most} teams, and you have chosen ${playing.length}.`),
  );
  const aboutSeason = $derived.by(() => {
    const others = guests.length ? ` and ${guests.length} built-in ones` : '';
    const small = kept.length - playing.length;
    const without = small ? ` It leaves out ${small} with too few players.` : '';
    return `A ${formatName} season of ${counted(playing.length, 'team')}${others}.${without}`;
  });

  function rename(name: string) {
    upload.picks = { ...upload.picks, team: name.trim() || undefined };
    clearTimeout(typing);
    typing = setTimeout(() => upload.read(), TYPING_MS);
  }

  const store = once(async (withSeason: boolean) => {
    const [places, own] = [
      playing.map((place) => kept.indexOf(place)),
      playing.indexOf(yours ?? 0),
    ];
    const [builtIn, inFormat] = [guests.map(({ id }) => id), formatName];
    const imported = await upload.store(kept);
    const ids = places.flatMap((place) => imported.teams[place]?.id ?? []);
    try {
      if (withSeason) await startSeasonOf([...ids, ...builtIn], own, inFormat);
    } finally {
      onstored(imported); // they are stored even if the season is refused
    }
  });
</script>

<div class="preview" role="group" aria-label="Teams in the file">
  <div class="tools">
    {#if teams.length > 1}
      <div>
        <p class="label">Teams to keep: {kept.length} of {teams.length}</p>
        <div class="buttons">
          <button class="button" onclick={() => dropped.clear()}>All</button>
          <button class="button" onclick={() => teams.forEach((_, place) => dropped.add(place))}>
            None
          </button>
        </div>
      </div>
    {:else if preview.columns}
      <label>
        <span class="label">Team name</span>
        <input
          class="field"
          maxlength="40"
          placeholder={teams[0]?.name}
          oninput={(event) => rename(event.currentTarget.value)}
        />
      </label>
    {/if}
    <Segmented
      label="Line-ups for"
      options={catalog.formats.map(({ name }) => name)}
      value={formatName}
      onpick={(name) => (formatName = name)}
    />
    {#if playing.length > 1}
      <label>
        <span class="label">Your team in a season</span>
        <select class="field" bind:value={() => yours, (place) => (favorite = place ?? 0)}>
          {#each playing as place (place)}<option value={place}>{teams[place]?.name}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if format}
    <ul class="plain-list teams">
      {#each teams as team, place (place)}
        <TeamChoice
          {team}
          {format}
          isKept={!dropped.has(place)}
          ontoggle={() => dropped.delete(place) || dropped.add(place)}
        />
      {/each}
    </ul>
  {/if}
  <div class="buttons">{@render children()}</div>
  <div class="next">
    <p class="small muted" aria-live="polite">{whyNoSeason || aboutSeason}</p>
    <button class="button big" {@attach disabledBecause(noneKept)} onclick={() => store(false)}>
      Keep {counted(kept.length, 'team')}
    </button>
    <button
      class="button primary"
      {@attach disabledBecause(whyNoSeason)}
      onclick={() => store(true)}
    >
      Start a season
    </button>
  </div>
</div>

<style>
  .preview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .tools,
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr));
    gap: 12px;
    align-items: start;
  }
  .tools > label,
  .tools > div {
    display: grid;
    gap: 8px;
  }
  .buttons,
  .next {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .tools .button {
    flex: 1;
  }
  .next {
    position: sticky;
    bottom: 0;
    align-items: center;
    margin-bottom: -10px;
    padding: 10px 0;
    border-top: 1px solid var(--border);
    background: var(--panel);
  }
  .next p {
    flex: 99 1 280px;
  }
  .next button {
    flex: 1 1 auto;
    padding-inline: 10px;
    font-size: clamp(18px, 5.2vw, 23px);
    white-space: nowrap;
  }
</style>
