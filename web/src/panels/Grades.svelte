<script lang="ts" module>
  export interface Row {
    name: string;
    needs: string;
    grades: number[];
    chance: number;
    /** The row whose chance is the headline. */
    marked?: boolean;
    chip?: string;
  }
</script>

<script lang="ts">
  /** The chance of each grade, one bar for each answer of the defense. */
  import Rich from '../ui/Rich.svelte';
  import { percent } from '../ui/words';

  let { title, headline, rows }: { title: string; headline: string; rows: Row[] } = $props();

  const GRADES = ['Perfect', 'Successful', 'Sloppy', 'Fail'];
  const inWords = (grades: number[]) =>
    GRADES.map((grade, n) => `${grade} ${percent(grades[n] ?? 0)}`).join(', ');
</script>

<div class="grades">
  <p class="label title wide-only"><Rich text={title} /></p>
  <p class="label headline">{headline}</p>
  {#each rows as { name, needs, grades, chance, marked, chip } (name)}
    <div class={['row', { marked }]}>
      <p class="name">
        <b>{name}</b>
        <span class="muted wide-only"><Rich text={needs} /></span>
        {#if chip}<span class="chip wide-only">{chip}</span>{/if}
      </p>
      <div class="bar" role="img" aria-label={inWords(grades)}>
        {#each GRADES as grade, n (grade)}
          {const share = $derived(grades[n] ?? 0)}
          {#if share >= 0.005}<span class={grade.toLowerCase()} style:flex-grow={share}>
              {percent(share).slice(0, -1)}
            </span>{/if}
        {/each}
      </div>
      <p class="display chance">{percent(chance)}</p>
    </div>
  {/each}
  <p class="key muted" aria-hidden="true">
    {#each GRADES as grade (grade)}<span><i class={grade.toLowerCase()}></i>{grade}</span>{/each}
  </p>
</div>

<style>
  .grades {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 7px 0;
  }
  .row,
  .key {
    grid-column: 1 / 3;
  }
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 58px;
    gap: 2px 0;
    align-items: center;
  }
  .name {
    grid-column: 1 / 3;
    font-size: 13px;
  }
  .bar {
    display: flex;
    gap: 2px;
    overflow: hidden;
    border-radius: 6px;
    color: #0c1118;
    font-size: 11.5px;
    font-weight: 600;
    line-height: 22px;
    text-align: center;
  }
  .bar span {
    flex-basis: 0;
    min-width: 13px;
    transition: flex-grow 0.15s;
  }
  .chance {
    font-size: 27px;
    line-height: 22px;
    text-align: right;
  }
  .marked .chance {
    color: var(--gold);
  }
  .key {
    display: flex;
    gap: 12px;
    font-size: 11.5px;
  }
  i {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 5px;
    border-radius: 2px;
  }
  .perfect {
    background: var(--perfect);
  }
  .successful {
    background: var(--successful);
  }
  .sloppy {
    background: var(--sloppy);
  }
  .fail {
    background: var(--fail);
    color: #fff;
  }
  @media (max-width: 759px) {
    .grades {
      gap: 3px 0;
    }
    .key {
      grid-area: 1 / 1;
      gap: 9px;
    }
    .headline {
      grid-area: 1 / 2;
      font-size: 13px;
    }
    .row {
      grid-template-columns: 68px minmax(0, 1fr) 50px;
    }
    .name {
      grid-column: 1;
    }
    .marked .name {
      color: var(--gold);
    }
    .chance {
      font-size: 23px;
    }
  }
</style>
