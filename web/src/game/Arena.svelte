<script lang="ts">
  /**
   * The frame of every screen with a court, which lays its parts out for a desktop, a tablet, and a
   * phone either way up. A page fills the parts and need not know which it is on.
   *
   * On a phone the court gets the room for a whole half, and nothing lies over it. The rest goes in
   * a sheet under or beside it: the panel or the bench, and then one bar of buttons for the thumb.
   */
  import type { Snippet } from 'svelte';
  import type { Scene } from '../api/types';
  import Brand from '../ui/Brand.svelte';
  import { theGame } from '../ui/context';
  import type { IconName } from '../ui/Icon.svelte';
  import { phone } from '../ui/screen';
  import { describeFormat } from '../ui/words';
  import { releaseFocus } from './keys';
  import BackToLeague from './BackToLeague.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import Tool from './Tool.svelte';

  interface Props {
    board: Scene;
    coaches?: Record<string, string>;
    /** Under the name of the game. */
    line?: string;
    /** The button that shows the bench on a phone. */
    benchButton?: { icon: IconName; label: string };
    /** Whether the panel has so much to read that a phone's court should give it some room. */
    wordy?: boolean;
    /** Whether Enter confirms a choice here, so that no button may keep it once pressed. */
    enterConfirms?: boolean;
    /** At most two `Tool`s, which are always in reach. */
    tools?: Snippet;
    /** Buttons for which a phone has no room, so the menu must have them too. */
    links?: Snippet;
    /** What is looked at now and then: beside the court, or on a phone in the panel's place. */
    bench: Snippet;
    court: Snippet;
    /** The choice and its odds. On a phone, a child of class `thumb-row` stays at its foot. */
    panel: Snippet;
    /** The main button, under the panel. */
    actions: Snippet;
    onmenu: () => void;
  }
  let {
    board,
    coaches,
    line,
    benchButton = { icon: 'plays', label: 'Plays' },
    wordy = false,
    enterConfirms = false,
    tools,
    links,
    bench,
    court,
    panel,
    actions,
    onmenu,
  }: Props = $props();
  const game = theGame();

  const players = Object.keys(game.players).filter((player) => player.startsWith('h')).length;
  let benchWanted = $state(false);
  // What has come to be read must not stay behind the bench.
  const isWordy = $derived(wordy);
  $effect(() => {
    if (isWordy) benchWanted = false;
  });
  const benchInSheet = $derived(phone.current && benchWanted);
</script>

<svelte:window onclickcapture={(click) => releaseFocus(click, enterConfirms)} />

{#snippet menu()}<Tool icon="menu" label="Menu" terse onclick={onmenu} />{/snippet}

<div class={['arena', { wordy: wordy || benchInSheet }]}>
  <header>
    {#if !phone.current}
      <div class="brand">
        <Brand
          line={line ??
            (game.league && `Season ${game.league.season} · ${game.league.title}`) ??
            describeFormat({ name: game.format, players, target: game.target })}
        />
      </div>
    {/if}
    <Scoreboard {board} {coaches} />
    {#if !phone.current}
      <nav class="tools" aria-label="Game">
        {@render tools?.()}{@render links?.()}{@render menu()}
      </nav>
    {/if}
  </header>
  <main>
    <h1 class="unseen">{game.teams.home?.name} against {game.teams.away?.name}</h1>
    <div class="court panel">{@render court()}</div>
    <section class="sheet panel" aria-label="Controls">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="body" tabindex="0" role="group" aria-label="Details" data-focus-home>
        {#if benchInSheet}{@render bench()}{:else}{@render panel()}{/if}
      </div>
      <div class="bar">
        {#if phone.current}{@render tools?.()}{/if}
        <div class="actions">{@render actions()}</div>
        {#if phone.current}
          <Tool
            {...benchButton}
            pressed={benchWanted}
            onclick={() => (benchWanted = !benchWanted)}
          />
          {@render menu()}
        {/if}
      </div>
    </section>
    {#if !phone.current}<div class="bench"><BackToLeague {game} />{@render bench()}</div>{/if}
  </main>
</div>

<style>
  .arena {
    display: grid;
    grid-template:
      'brand score tools' 62px 'bench court sheet' minmax(0, 1fr) / 272px minmax(0, 1fr)
      352px;
    gap: 12px 16px;
    max-width: calc(690px + 100dvh);
    height: 100dvh;
    min-height: 560px;
    margin: auto;
    padding: 14px 16px 16px;
  }
  header,
  main {
    display: contents;
  }
  .brand {
    grid-area: brand;
    align-self: center;
  }
  .tools {
    display: flex;
    grid-area: tools;
    gap: 8px;
    align-items: center;
  }
  .tools > :global(.button:not(.square)) {
    flex: 1;
    padding: 0 8px;
  }
  .court {
    display: grid;
    grid-area: court;
    grid-template-rows: minmax(0, 1fr) auto;
    overflow: hidden;
  }
  .bench {
    display: flex;
    flex-direction: column;
    grid-area: bench;
    gap: 12px;
    min-height: 0;
  }
  .sheet {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: sheet;
    min-height: 0;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
    padding: 18px 16px 10px;
    overflow-y: auto;
    border-radius: 13px;
    outline-width: 1px;
    outline-offset: -1px;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  .bar {
    display: flex;
    padding: 4px 16px 16px;
  }
  .actions {
    display: flex;
    flex: 1;
    gap: 8px;
    min-width: 0;
  }

  @media (max-width: 1179px) {
    .arena {
      grid-template:
        'score tools' 62px 'court sheet' max(100dvh - 104px, 300px)
        'bench bench' 400px / minmax(0, 1fr) 330px;
      height: auto;
    }
    .brand {
      display: none;
    }
    .bench {
      flex-direction: row;
      align-items: start;
    }
    .bench > :global(*) {
      flex: 1;
      max-height: 100%;
    }
    /* The way back to a league is in the menu too. */
    .bench > :global(a) {
      display: none;
    }
  }
  @media (760px <= width < 1180px) and (orientation: portrait) {
    .arena {
      grid-template:
        'score tools' 62px
        'court court' calc(62dvh - 62px)
        'sheet sheet' calc(38dvh - 54px)
        'bench bench' 400px / minmax(0, 1fr) 330px;
    }
  }
  /* The half court is 0.955 times as deep as it is wide, and has 14px of letters above it. */
  @media (max-width: 759px), (max-height: 499px) {
    .arena {
      --score: 44px;
      --least-sheet: max(244px, 34dvh);
      --beside-sheet: 0px;
      grid-template:
        'score' var(--score) 'court' minmax(0, 1fr)
        'sheet' clamp(var(--least-sheet), 100dvh - var(--score) - 14px - 95.5vw, 360px) /
        minmax(0, 1fr);
      gap: 0;
      max-width: none;
      height: 100dvh;
      min-height: 0;
      overflow: clip;
      padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    }
    .wordy {
      --least-sheet: min(340px, 50dvh);
    }
    .court,
    .sheet {
      border: 0;
      border-radius: 0;
    }
    .body {
      gap: 5px;
      padding: 5px 8px 0;
      border-radius: 0;
      overscroll-behavior: contain;
      container: sheet / size;
    }
    .body :global(.thumb-row) {
      position: sticky;
      bottom: 0;
      order: 3;
      margin: auto -8px 0;
      padding: 3px 8px;
      background: var(--panel);
      box-shadow: 0 -4px 4px var(--panel);
    }
    .bar {
      gap: 4px;
      align-items: end;
      padding: 3px 8px max(6px, env(safe-area-inset-bottom));
    }
  }
  @media (max-width: 759px) and (orientation: landscape),
    (max-height: 499px) and (orientation: landscape) {
    .arena {
      --beside-sheet: min((100dvh - 14px) / 0.955, 56vw);
      grid-template:
        'court score' var(--score) 'court sheet' minmax(0, 1fr) / var(--beside-sheet)
        minmax(0, 1fr);
    }
    /* The right thumb is at the edge. */
    .actions {
      order: 1;
    }
  }
  /* Too narrow for one bar, so the tools go above the panel. */
  @media (max-width: 779px) and (max-height: 499px) and (orientation: landscape) {
    .sheet {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / repeat(4, 1fr);
    }
    .bar {
      display: contents;
    }
    .bar > :global(.button) {
      grid-row: 1;
      flex-direction: row;
      gap: 5px;
      width: auto;
      min-height: 44px;
      border-width: 0 0 1px;
      border-radius: 0;
    }
    .bar:not(:has(> :global(button:nth-of-type(3)))) > :global(.button) {
      grid-column: span 2;
    }
    .body {
      grid-area: 2 / 1 / 3 / -1;
    }
    .actions {
      grid-area: 3 / 1 / 4 / -1;
      padding: 3px 8px max(6px, env(safe-area-inset-bottom));
    }
  }
</style>
