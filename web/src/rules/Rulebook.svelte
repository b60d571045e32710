<script lang="ts">
  import type { Api } from '../api/types';

  let { chapters, openAt = '' }: { chapters: Api['Chapter'][]; openAt?: string } = $props();

  const ORIGINS = {
    published: ['Published', 'is what the two published pages say'],
    reading: ['Reading', 'settles a published sentence that could mean two things'],
    house: ['House rule', 'is ours, and fills a gap'],
  };

  let book: HTMLElement;
  let marked = $state('');

  function turnTo(id: string) {
    const target = book.querySelector<HTMLElement>(`#${CSS.escape(id)}`);
    marked = id;
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
  }

  /** Links inside the book must not change the address of a game. */
  function follow(event: MouseEvent) {
    const address = (event.target as Element).closest('a')?.getAttribute('href');
    if (!address?.startsWith('#')) return;
    event.preventDefault();
    turnTo(address.slice(1));
  }

  $effect(() => {
    if (openAt) turnTo(`rule-${openAt}`);
    book.addEventListener('click', follow);
  });
</script>

<!-- eslint-disable svelte/no-at-html-tags -- our own rulebook, filled in with numbers only -->
<div class="book" bind:this={book}>
  <nav aria-label="Chapters">
    {#each chapters as { title }, index (title)}<a class="button" href="#chapter-{index}">
        {title}
      </a>{/each}
  </nav>
  <ul class="plain-list well origins small">
    {#each Object.entries(ORIGINS) as [origin, [name, meaning]] (origin)}
      <li><span class="chip {origin}">{name}</span> {meaning}.</li>
    {/each}
  </ul>
  {#each chapters as { title, intro_html, rules }, index (title)}
    <h2 id="chapter-{index}" tabindex="-1">{title}</h2>
    <div class="text">{@html intro_html}</div>
    {#each rules as { id, name, origin, html } (id)}
      <article id="rule-{id}" tabindex="-1" class={[origin, { marked: marked === `rule-${id}` }]}>
        <h3>{name} <span class="chip {origin}">{ORIGINS[origin][0]} · {id}</span></h3>
        <div class="text">{@html html}</div>
      </article>
    {/each}
  {/each}
</div>

<style>
  .book,
  .text,
  article,
  .origins {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .book {
    font-size: 15px;
    line-height: 1.55;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: 13px;
  }
  .origins {
    gap: 6px;
    padding: 12px;
  }
  h2 {
    margin-top: 22px;
    font-size: 32px;
  }
  h3 {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
    font-size: 22px;
  }
  [tabindex] {
    outline: 0;
    scroll-margin: 12px;
  }
  .published {
    --origin: var(--successful);
  }
  .reading {
    --origin: var(--sloppy);
  }
  .house {
    --origin: #9cb0cf;
  }
  .chip {
    background: var(--origin);
    color: #0c1118;
  }
  article {
    padding: 12px 14px;
    border-left: 3px solid var(--origin);
    border-radius: 4px 10px 10px 4px;
    background: var(--raised);
  }
  .marked {
    box-shadow: 0 0 0 2px var(--gold);
  }
  .text :global {
    figure {
      color: var(--muted);
      font-size: 12.5px;
      text-align: center;
    }
    svg {
      max-width: 100%;
      height: auto;
    }
    ul,
    ol {
      padding-left: 22px;
    }
    th,
    td {
      padding: 5px 6px;
      border-bottom: 1px solid var(--edge);
      font-size: 13px;
      text-align: left;
      vertical-align: top;
    }
  }
</style>
