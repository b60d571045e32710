<script lang="ts">
  /** What the offense could do with this second, before any Skill is previewed. */
  import type { OffenseChooser } from '../choices/offense';
  import Rich from '../ui/Rich.svelte';
  import { phone } from '../ui/screen';
  import Shirt from '../ui/Shirt.svelte';
  import { percent } from '../ui/words';

  let { chooser }: { chooser: OffenseChooser } = $props();

  const passing = $derived(chooser.selection.skill === 'pass');
  const teammates = $derived(passing ? chooser.targets : Object.keys(chooser.prompt.moves));
  const caught = (target: string) => chooser.view({ ...chooser.selection, target })?.chance ?? 0;
</script>

{#if teammates.length}
  <div class="teammates">
    <!-- On a phone the Skills come below, so there is nothing yet for "Or" to follow. -->
    {#if passing || !phone.current}
      <p class="label">{passing ? 'Pass to' : 'Or Move a teammate'}</p>
    {/if}
    <div class="players">
      {#each teammates as player (player)}
        <button
          class="button"
          aria-pressed={chooser.selection.mover === player}
          onclick={() => chooser.pick(chooser.hexOf(player))}
        >
          <Shirt {player} /><span><Rich text={`{${player}}`} /></span>
          {#if passing && !chooser.table.hidesOdds}<span class="display">
              {percent(caught(player))}
            </span>{/if}
        </button>
      {/each}
    </div>
  </div>
{/if}
<ul class="plain-list notes muted aside">
  {#if passing}
    <li>
      A good Pass puts the catcher in rhythm for a Shot in the next second, and may let him move.
    </li>
  {:else if chooser.selection.mover}
    <li>Get him away from defenders for a better Shot, or beside one to set a screen.</li>
  {:else}
    <li>
      Or drag the Ball Handler: to a dot to {chooser.table.hidesOdds ? 'Half-Move' : 'Dribble'}, to
      a teammate to Pass, to the hoop to shoot.
    </li>
    {#if !chooser.opening('shot')}
      <li>A Shot needs the hoop within {chooser.prompt.shot_range} hexes.</li>
    {/if}
  {/if}
</ul>

<style>
  .teammates {
    display: grid;
    gap: 6px;
  }
  @media (max-width: 759px), (max-height: 499px) {
    .teammates {
      gap: 2px;
    }
    .label {
      font-size: 13px;
    }
  }
  @container sheet (max-height: 215px) {
    .label {
      display: none;
    }
  }
</style>
