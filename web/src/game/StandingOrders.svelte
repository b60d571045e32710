<script lang="ts">
  import type { Orders, Side } from '../api/types';
  import { theGame } from '../ui/context';

  interface Props {
    sides: Side[];
    orders: Record<string, Orders>;
    onchange: (side: Side, orders: Orders) => void;
  }
  let { sides, orders, onchange }: Props = $props();
  const game = theGame();

  const ORDERS = [
    ['grab', 'Always try to grab the ball'],
    ['step_away', 'Step away after a lost grab'],
    ['chase', 'Chase a ball that has stopped'],
  ] as const;

  const given = $derived(sides.flatMap((side) => ORDERS.map(([key]) => orders[side]?.[key])));
  const asking = $derived(given.filter((on) => !on).length);
</script>

<details class="panel">
  <summary>
    <span class="label">Standing orders</span>
    <span class="chip">{given.length - asking} on{asking ? ` · ${asking} ask` : ''}</span>
  </summary>
  {#each sides as side (side)}
    <fieldset>
      <legend class={sides.length > 1 ? 'label' : 'unseen'}>{game.teams[side]?.name}</legend>
      {#each ORDERS as [key, text] (key)}
        {const theirs = $derived(orders[side])}
        <label class="tick">
          <input
            type="checkbox"
            checked={theirs?.[key]}
            onchange={({ currentTarget }) =>
              theirs && onchange(side, { ...theirs, [key]: currentTarget.checked })}
          />
          {text}
        </label>
      {/each}
    </fieldset>
  {/each}
  <p class="muted small">Untick one, and you are asked each time.</p>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    padding: 0 16px;
    cursor: pointer;
  }
  fieldset,
  p {
    margin: 0;
    padding: 0 16px 10px;
    border: 0;
  }
</style>
