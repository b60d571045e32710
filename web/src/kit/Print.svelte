<script lang="ts">
  /** The print-and-play edition: what goes into it, and its download. */
  import { messageOf } from '../api/client';
  import { getCatalog } from '../api/games';
  import { SIDES, type Api } from '../api/types';
  import RuleChanges from '../table/RuleChanges.svelte';
  import Alert from '../ui/Alert.svelte';
  import Crest from '../ui/Crest.svelte';
  import { disabledBecause } from '../ui/disabled';
  import Icon from '../ui/Icon.svelte';
  import { once } from '../ui/once';
  import Page from '../ui/Page.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { remember, settings } from '../ui/settings.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import picture from './kit.png';
  import { makeKit } from './requests';

  type Part = Api['NewKit']['parts'][number];

  const PARTS: Record<Part, [name: string, about: string]> = {
    cover: ['Cover', 'Contents, and what else you need'],
    court: ['Court', 'Six sheets to join, for 25 mm tokens'],
    'small-court': ['Small court', 'One sheet, with its own pieces'],
    pieces: ['Pieces', 'Tokens, markers, Field of Vision'],
    cards: ['Cards', 'Players, Skills and Reactions'],
    reference: ['Reference', 'The game on one page'],
    'score-sheet': ['Score sheet', 'With the shot clock'],
    rulebook: ['Rulebook', 'Every rule, with pictures'],
    poster: ['Poster', 'One large page, for a print shop'],
  };
  const ALL = Object.keys(PARTS) as Part[];

  // Until a team or ruleset is picked here, it is that of the next game.
  const picked = $state<Partial<Pick<Api['NewKit'], 'home' | 'away' | 'rules'>>>({});
  let parts = $state([...ALL]);
  let making = $state(false);
  let trouble = $state('');
  let made = $state.raw<{ wish: string; href: string; name: string; warnings: string[] }>();

  const wish: Api['NewKit'] = $derived({
    home: settings.home,
    away: settings.away,
    rules: settings.rules,
    ...picked,
    paper: settings.paper,
    ink_saving: settings.inkSaving,
    parts: ALL.filter((part) => parts.includes(part)),
  });
  const ready = $derived(made?.wish === JSON.stringify(wish) ? made : undefined);

  $effect(() => {
    const href = made?.href;
    return () => href && URL.revokeObjectURL(href);
  });

  const download = once(async () => {
    const asked = wish;
    [making, trouble] = [true, ''];
    try {
      const { pdf, name, warnings } = await makeKit(asked);
      made = { wish: JSON.stringify(asked), href: URL.createObjectURL(pdf), name, warnings };
      Object.assign(document.createElement('a'), { href: made.href, download: name }).click();
    } catch (error) {
      trouble = messageOf(error);
    } finally {
      making = false;
    }
  });
</script>

{#await getCatalog() then { teams, rulesets }}
  {const ruleset = $derived(rulesets.stored.find(({ id }) => id === wish.rules))}
  <Page
    title="Print and play"
    text="The whole game as a PDF, with your teams and your rules. Add a d20, a d6 and scissors."
  >
    <div class="columns">
      <div class="panel choices">
        <div class="pair">
          {#each SIDES as side (side)}
            {const club = $derived(teams.find(({ id }) => id === wish[side])?.club)}
            <div>
              <label class="label" for={side}>{side} team</label>
              <div class="picker">
                {#if club}<Crest {club} {side} size={44} />{/if}
                <select
                  id={side}
                  class="field"
                  value={wish[side]}
                  onchange={({ currentTarget }) => (picked[side] = currentTarget.value)}
                >
                  {#each teams as { id, club } (id)}
                    <option value={id}>{club.city} {club.name}</option>
                  {/each}
                </select>
              </div>
            </div>
          {/each}
          <Segmented
            label="Paper"
            options={['a4', 'letter']}
            value={settings.paper}
            onpick={(paper) => remember({ paper })}
          />
          <Segmented
            label="Ink"
            options={['color', 'ink-saving']}
            value={settings.inkSaving ? 'ink-saving' : 'color'}
            onpick={(ink) => remember({ inkSaving: ink === 'ink-saving' })}
          />
        </div>
        <div>
          <label class="label" for="rules">Rules</label>
          <div class="picker">
            <select
              id="rules"
              class="field"
              value={wish.rules ?? ''}
              onchange={({ currentTarget }) => (picked.rules = currentTarget.value || null)}
            >
              <option value="">Default</option>
              {#each rulesets.stored as { id, name } (id)}<option value={id}>{name}</option>{/each}
            </select>
          </div>
          {#if ruleset}<RuleChanges changes={ruleset.changes} warnings={ruleset.warnings} />{/if}
        </div>
        <div role="group" aria-label="Parts">
          <div class="heading">
            <p class="label">Parts</p>
            <button class="link" onclick={() => (parts = parts.length < ALL.length ? ALL : [])}>
              {parts.length < ALL.length ? 'Choose all' : 'Clear all'}
            </button>
          </div>
          <div class="pair parts">
            {#each ALL as part (part)}
              <label class="tick">
                <input type="checkbox" value={part} bind:group={parts} />
                <span>
                  <b>{PARTS[part][0]}</b><br /><span class="muted">{PARTS[part][1]}</span>
                </span>
              </label>
            {/each}
          </div>
        </div>
        <button
          class="button primary"
          {@attach disabledBecause(!parts.length && 'Choose at least one part.')}
          onclick={download}
        >
          <Icon name="download" size={22} />
          {making ? 'Making the PDF…' : 'Download the PDF'}
        </button>
        <Alert text={trouble} outcome="No PDF was made." />
        <Alert text={ready?.warnings.join(' ')} outcome="Some letters are missing." />
        <p class="small" role="status">
          {#if ready}<a href={ready.href} download={ready.name}>{ready.name}</a> is ready.{/if}
          <span class="muted">Print it at 100%, not “fit to page”.</span>
        </p>
      </div>
      <img
        src={picture}
        width="1400"
        height="900"
        alt="Pages of the kit: its cover, a sheet of the court, tokens, cards and the reference"
      />
    </div>
  </Page>
{:catch error}
  <Trouble {error} />
{/await}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
    gap: 24px;
    align-items: start;
  }
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 18px;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(230px, 100%), 1fr));
    gap: 14px 16px;
  }
  .picker {
    display: flex;
    gap: 8px;
    margin-top: 8px;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -8px 0 -4px;
  }
  .heading button {
    min-height: 44px;
  }
  .parts {
    row-gap: 0;
  }
  .tick {
    min-height: 44px;
    line-height: 1.3;
  }
  [role='status'] {
    overflow-wrap: anywhere;
  }
  img {
    width: 100%;
    height: auto;
    border-radius: 14px;
  }
</style>
