<script lang="ts">
  /** What a Skill's roll needs against each answer of the defense, where the odds are hidden. */
  import Rich from '../ui/Rich.svelte';
  import type { Row } from './Grades.svelte';

  let { title, rows }: { title: string; rows: Pick<Row, 'name' | 'needs' | 'marked'>[] } = $props();
</script>

<div>
  <p class="label wide-only">{title}</p>
  <dl>
    {#each rows as { name, needs, marked } (name)}
      <dt class={{ eyebrow: marked }}>{name}</dt>
      <dd class="muted"><Rich text={needs} /></dd>
    {/each}
  </dl>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 12px;
    margin-top: 6px;
    font-size: 13px;
  }
  dt {
    font-weight: 600;
  }
  @media (max-width: 759px), (max-height: 499px) {
    dl {
      gap: 0 12px;
      margin: 0;
      font-size: 12px;
    }
  }
</style>
