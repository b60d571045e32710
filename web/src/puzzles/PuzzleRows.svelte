<script lang="ts">
  /** Today's puzzle and the second tries that are due, as rows of a list on the home page. */
  import type { Api } from '../api/types';
  import Icon from '../ui/Icon.svelte';
  import { counted } from '../ui/words';
  import Picture from './Picture.svelte';
  import { addressOf, addressOfTry } from './requests';
  import Row from './Row.svelte';

  let { overview }: { overview: Api['PuzzleOverview'] } = $props();

  const { today, progress, comebacks } = $derived(overview);
  const about = $derived([
    `Find the best ${today.side === today.board.offense ? 'attack' : 'defense'}`,
    today.theme,
    ...(progress.days > 1 ? [`${progress.days} days in a row`] : []),
  ]);
</script>

<Row
  href={addressOf(today.id)}
  title="Today’s puzzle"
  text={about.join(' · ')}
  standing={today.was_right === null ? 'Solve' : today.was_right ? 'Solved' : 'Missed'}
>
  {#snippet picture()}
    {#key today.id}<Picture game={today.game} board={today.board} />{/key}
  {/snippet}
</Row>
{#if comebacks[0]}
  <Row
    href={addressOfTry(comebacks[0])}
    title="Try again"
    text="{counted(comebacks.length, 'decision')} from your own games"
    standing="Solve"
  >
    {#snippet picture()}<Icon name="left" size={30} />{/snippet}
  </Row>
{/if}
