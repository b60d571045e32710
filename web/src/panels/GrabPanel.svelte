<script lang="ts">
  import { sideOf } from '../api/types';
  import type { GrabChooser } from '../choices/ball';
  import Crest from '../ui/Crest.svelte';
  import Rich from '../ui/Rich.svelte';
  import { phone } from '../ui/screen';
  import Shirt from '../ui/Shirt.svelte';
  import { percent, titled } from '../ui/words';
  import Heading from './Heading.svelte';

  interface Props {
    chooser: GrabChooser;
    eyebrow: string;
    onalways?: () => void;
  }
  let { chooser, eyebrow, onalways }: Props = $props();

  const { prompt, offer, table } = $derived(chooser);
  const grabbers = $derived(offer?.grabbers ?? []);
  const missed = $derived(1 - grabbers.reduce((sum, { together }) => sum + together, 0));
</script>

<Heading {eyebrow} title={prompt.title} text={prompt.text} />
<ol class="plain-list path display wide-only" aria-label="The ball’s path">
  {#each table.board.flight?.path ?? [] as hex (hex)}
    <li class={['well', { here: hex === table.board.ball }]}><Rich text={hex} /></li>
  {/each}
</ol>
<div class="well contest">
  <div class="grabbers">
    {#each grabbers as { player, rating, bonus } (player)}
      <div>
        <Shirt {player} size={phone.current ? 26 : 38} />
        <p>
          <span class="display"><Rich text={`{${player}}`} /></span>
          <span class="muted small">d20 + {titled(rating)} <b>{bonus}</b></span>
        </p>
      </div>
    {/each}
  </div>
  {#if !table.hidesOdds}<div class="bar display" data-odds>
      {#each grabbers as { player, together } (player)}
        <span class={sideOf(player)} style:flex-grow={together}>{percent(together)}</span>
      {/each}
      {#if missed > 0.005}<span style:flex-grow={missed}>Miss</span>{/if}
    </div>{/if}
  <p class="muted small">
    {grabbers.length > 1
      ? 'If all go for it, the highest total wins.'
      : `He needs ${prompt.target}.`}
    {prompt.note}
  </p>
</div>
{#if grabbers.length > 1 && !table.hidesOdds}
  <table class="chances wide-only aside">
    <thead><tr class="label"><th>If only one goes for it</th><th>Gets it</th></tr></thead>
    <tbody>
      {#each grabbers as { player, alone } (player)}
        <tr>
          <th scope="row"><Rich text="{`{${player}}`} alone, needs {prompt.target}" /></th><td>
            {percent(alone)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
<ul class="plain-list notes wide-only aside">
  {#each prompt.consequences as { side, text } (side)}
    {const club = $derived(table.game.teams[side])}
    <li>
      {#if club}<Crest {club} {side} size={22} />{/if}<span><Rich {text} /></span>
    </li>
  {/each}
</ul>
<div class="foot thumb-row">
  {#if prompt.offers.length > 1 || chooser.selection === prompt.leave}
    {#each prompt.offers as { line, rating } (line)}
      <button
        class="button"
        aria-pressed={line === chooser.selection}
        onclick={() => chooser.select(line)}
      >
        {titled(rating)}
      </button>
    {/each}
  {/if}
  <button class="button" onclick={() => chooser.leave()}>Leave it <kbd>L</kbd></button>
  {#if onalways}<button
      class="button"
      title="Grab now, and from now on without asking"
      onclick={onalways}
    >
      Always
    </button>{/if}
</div>

<style>
  .path {
    display: flex;
    gap: 4px;
    font-size: 17px;
    line-height: 32px;
    text-align: center;
  }
  .path li,
  .foot button {
    flex: 1;
    padding: 0 4px;
  }
  .path .here {
    background: var(--orange);
    color: var(--ink);
  }
  .contest {
    display: grid;
    gap: 8px;
    padding: 12px;
    text-align: center;
  }
  .grabbers {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: space-around;
  }
  .grabbers p span {
    display: block;
  }
  .grabbers .display {
    margin-top: 4px;
    font-size: 21px;
  }
  .bar {
    display: flex;
    gap: 2px;
    overflow: hidden;
    border-radius: 7px;
    color: #fff;
    font-size: 21px;
    line-height: 32px;
  }
  .bar span {
    flex-basis: 0;
    min-width: 42px;
    background: var(--fail);
  }
  .bar .home {
    background: var(--home);
  }
  .bar .away {
    background: var(--away);
  }
  @media (max-width: 759px), (max-height: 499px) {
    .contest {
      gap: 5px;
      padding: 5px 8px;
    }
    .contest > p {
      font-size: 12px;
      line-height: 1.3;
    }
    .bar {
      font-size: 18px;
      line-height: 22px;
    }
    .grabbers .display {
      margin: 0;
      font-size: 16px;
    }
    .grabbers .small {
      font-size: 11px;
      line-height: 1.2;
    }
    .grabbers div {
      display: flex;
      gap: 6px;
      align-items: center;
      text-align: left;
    }
  }
</style>
