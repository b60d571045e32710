<script lang="ts">
  /** Every address under /puzzles. `today` and `next` lead on to a puzzle's own. */
  import { untrack } from 'svelte';
  import { go } from '../ui/router.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import Overview from './Overview.svelte';
  import Puzzle, { openPuzzle } from './Puzzle.svelte';
  import { addressOf, getNextId, getOverview } from './requests';

  let { id }: { id?: string } = $props();
  const theme = new URL(location.href).searchParams.get('theme');

  async function leadOn() {
    const from = location.href;
    const to = id === 'today' ? (await getOverview()).today.id : await getNextId(theme);
    if (location.href === from) go(addressOf(to, theme), { replace: true });
  }

  const opening = untrack(() => id && (['today', 'next'].includes(id) ? leadOn() : openPuzzle(id)));
</script>

{#if opening}
  {#await opening then puzzle}
    {#if puzzle}<Puzzle {puzzle} {theme} />{/if}
  {:catch error}
    <Trouble {error} />
  {/await}
{:else}
  <Overview />
{/if}
