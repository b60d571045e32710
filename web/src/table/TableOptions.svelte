<script lang="ts">
  /** Whose dice and which rules the next game has. */
  import type { Api } from '../api/types';
  import Segmented from '../ui/Segmented.svelte';
  import { remember, settings } from '../ui/settings.svelte';
  import RuleChanges from './RuleChanges.svelte';

  /** Without rulesets, only the dice are asked about. */
  let { rulesets }: { rulesets?: Api['StoredRuleset'][] } = $props();

  const chosen = $derived(rulesets?.find(({ id }) => id === settings.rules));
</script>

<div>
  <Segmented
    label="Dice"
    options={['on screen', 'real dice']}
    value={settings.dice === 'given' ? 'real dice' : 'on screen'}
    onpick={(dice) => remember({ dice: dice === 'real dice' ? 'given' : 'secret' })}
  />
  <p class="muted small">
    {settings.dice === 'given'
      ? 'You roll a d20 and a d6 at your table, for both teams, and tap in what they show.'
      : 'The game rolls.'}
  </p>
</div>
{#if rulesets}
  <div>
    <label>
      <span class="label">Rules</span>
      <select
        class="field"
        value={chosen?.id ?? ''}
        onchange={(event) => remember({ rules: event.currentTarget.value || null })}
      >
        <option value="">Default</option>
        {#each rulesets as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <p class="small"><a href="/rulesets">Make or edit a ruleset</a></p>
    {#if chosen}<RuleChanges changes={chosen.changes} warnings={chosen.warnings} />{/if}
  </div>
{/if}

<style>
  label {
    display: grid;
    gap: 8px;
  }
  p {
    margin: 6px 0;
  }
</style>
