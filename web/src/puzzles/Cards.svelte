<script lang="ts">
  /** A player's card, and a button for everybody else's, since a finger cannot point at them. */
  import type { Scene } from '../api/types';
  import type { Subject } from '../choices/chooser.svelte';
  import PlayerCard from '../game/PlayerCard.svelte';
  import { theGame } from '../ui/context';
  import Shirt from '../ui/Shirt.svelte';

  let { subject, board }: { subject: Subject; board: Scene } = $props();
  const { players } = theGame();

  // A button overrides it, until the court has another subject.
  let shown = $derived(subject);
</script>

<div class="cards">
  <PlayerCard {...shown} {board} />
  <div class="shirts" role="group" aria-label="Whose card">
    {#each Object.entries(players) as [player, { name, number }] (player)}
      <button
        class="button square"
        aria-label="{number} {name}"
        aria-pressed={player === shown.player}
        onclick={() => (shown = { player, ratings: [] })}
      >
        <Shirt {player} />
      </button>
    {/each}
  </div>
</div>

<style>
  .cards {
    display: grid;
    gap: 6px;
  }
  .shirts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(44px, 1fr));
    gap: 1px;
  }
  .shirts:has(> :nth-child(7)) {
    grid-template-columns: repeat(5, 1fr);
  }
  @media (max-width: 759px), (max-height: 499px) {
    .cards,
    .shirts {
      order: -2;
    }
  }
</style>
