<script lang="ts" module>
  import type { Api } from '../api/types';

  export type Rating = Exclude<keyof Api['Player'], 'name' | 'role' | 'statistics'>;
</script>

<script lang="ts">
  import type { Path } from '../editing/forms';
  import type { Problem } from '../editing/kind';
  import NumberField from '../editing/NumberField.svelte';
  import { fieldProblem } from '../editing/Problems.svelte';
  import { RATING_NAMES } from '../ui/words';

  interface Props {
    player: Api['Player'];
    scales: Api['RatingScale'][];
    /** Where the player is in a draft, and what is wrong with it. */
    path?: Path;
    problems?: Problem[];
    onchange: (rating: Rating, value: number) => void;
  }
  let { player, scales, path = [], problems = [], onchange }: Props = $props();
</script>

{#each scales as { name, lowest, highest } (name)}
  <NumberField
    label={RATING_NAMES[name] ?? name}
    fullLabel="{RATING_NAMES[name]} of {player.name}"
    value={player[name as Rating]}
    min={lowest}
    max={highest}
    gauge
    {...fieldProblem(problems, [...path, name])}
    onchange={(value) => onchange(name as Rating, value)}
  />
{/each}
