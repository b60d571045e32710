<script lang="ts">
  import type { AnyChooser } from '../choices';
  import type { Session } from '../game/session.svelte';
  import Keypad from '../table/Keypad.svelte';
  import RulesNotice from '../table/RulesNotice.svelte';
  import BreakPanel from './BreakPanel.svelte';
  import DefensePanel from './DefensePanel.svelte';
  import GrabPanel from './GrabPanel.svelte';
  import MovePanel from './MovePanel.svelte';
  import OffensePanel from './OffensePanel.svelte';
  import SetUpPanel from './SetUpPanel.svelte';

  interface Props {
    chooser: AnyChooser;
    /** A puzzle has none. */
    session?: Session;
    /** In a lesson, whose own words stand in for the heading. */
    terse?: boolean;
  }
  let { chooser, session, terse = false }: Props = $props();

  const { side, board } = $derived(chooser.table);
  const eyebrow = $derived(`Your turn · {${side}} ${side === board.offense ? 'attack' : 'defend'}`);

  function alwaysGrab() {
    const orders = session?.shown?.status.orders[side];
    if (orders) void session?.giveOrders(side, { ...orders, grab: true });
  }
</script>

<div class={['prompt', { terse }]}>
  {#if chooser.kind === 'offense'}
    <OffensePanel {chooser} {eyebrow} />
  {:else if chooser.kind === 'defense'}
    <DefensePanel {chooser} {eyebrow} />
  {:else if chooser.kind === 'move'}
    <MovePanel {chooser} {eyebrow} />
  {:else if chooser.kind === 'set_up'}
    <SetUpPanel {chooser} {eyebrow} />
  {:else if chooser.kind === 'die'}
    <Keypad {chooser} />
  {:else if chooser.kind === 'grab'}
    <GrabPanel {chooser} {eyebrow} onalways={terse || !session ? undefined : alwaysGrab} />
  {:else}
    <BreakPanel {chooser} {eyebrow} />
  {/if}
</div>
<!-- A timed game showed its rules before the start, while no timer ran. -->
{#if !terse && session && !session.shown?.status.online?.timer}
  <RulesNotice possession={board.possession} />
{/if}

<style>
  .prompt {
    display: flex;
    flex-direction: column;
    flex-grow: 1;
    gap: inherit;
  }
  .terse > :global(:is(.heading, .aside)) {
    display: none;
  }
  .prompt :global(.cards) {
    display: flex;
    gap: 8px;
  }
  /* Rests on the confirm button. */
  .prompt :global(.foot) {
    display: flex;
    gap: 6px;
    align-items: center;
    margin-top: auto;
  }
  .prompt :global(.notes li) {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 7px 0;
    border-top: 1px solid var(--border);
    font-size: 12.5px;
  }
  @media (max-width: 759px), (max-height: 499px) {
    .prompt {
      display: contents;
    }
    .prompt > :global(*) {
      flex-shrink: 0;
    }
    .prompt > :global(.aside) {
      order: 2;
    }
    .prompt :global(.cards) {
      gap: 6px;
    }
    .prompt :global(.notes li) {
      padding: 4px 0;
      font-size: 12px;
      line-height: 1.3;
    }
  }
</style>
