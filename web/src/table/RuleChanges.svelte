<script lang="ts" module>
  import type { Api } from '../api/types';

  export const ORIGINS = { published: 'Published', reading: 'Reading', house: 'House rule' };

  export const spelled = (value: Api['Change']['value']) =>
    typeof value === 'boolean'
      ? value
        ? 'Yes'
        : 'No'
      : [value].flat().join(', ').replaceAll('-', '−');
</script>

<script lang="ts">
  /** How a ruleset differs from the default one. */
  import { titled } from '../ui/words';
  import RuleWarnings from './RuleWarnings.svelte';

  let { changes, warnings = [] }: { changes: Api['Change'][]; warnings?: string[] } = $props();
</script>

<RuleWarnings {warnings} />
<ul class="plain-list small" aria-label="Differences from the default rules">
  {#each changes as { key, value } (`${key.table}.${key.key}`)}
    <li>
      <span>{titled(key.meaning)} <span class="muted">· {ORIGINS[key.origin]}</span></span>
      <span class="values">
        <b class="display">{spelled(value)}</b>
        <span class="muted">usually {spelled(key.default)}</span>
      </span>
    </li>
  {:else}
    <li class="muted">The same as the default rules.</li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    padding: 6px 0;
    border-top: 1px solid var(--border);
  }
  .values {
    display: grid;
    flex: none;
    max-width: 55%;
    text-align: right;
  }
  b {
    color: var(--gold);
    font-size: 20px;
  }
</style>
