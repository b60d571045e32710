<script lang="ts" module>
  import type { Api } from '../api/types';

  export type Rating = Exclude<keyof Api['Player'], 'name' | 'role'>;
</script>

<script lang="ts">
  import { RATING_NAMES } from '../ui/words';
  import NumberField from './NumberField.svelte';

  interface Props {
    player: Api['Player'];
    scales: Api['RatingScale'][];
    onchange: (rating: Rating, value: number) => void;
  }
  let { player, scales, onchange }: Props = $props();
</script>

{#each scales as { name, lowest, highest } (name)}
  <NumberField
    label={RATING_NAMES[name] ?? name}
    fullLabel="{RATING_NAMES[name]} of {player.name}"
    value={player[name as Rating]}
    min={lowest}
    max={highest}
    gauge
    onchange={(value) => onchange(name as Rating, value)}
  />
{/each}
