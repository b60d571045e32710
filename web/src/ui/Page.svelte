<script lang="ts">
  /** The frame of every screen without a court. */
  import type { Snippet } from 'svelte';
  import Brand from './Brand.svelte';
  import Icon from './Icon.svelte';
  import { route } from './router.svelte';

  let { title, text, children }: { title?: string; text?: string; children?: Snippet } = $props();

  const LINKS = [
    ['/learn', 'Learn'],
    ['/puzzles', 'Puzzles'],
    ['/games', 'Games'],
    ['/leagues', 'Leagues'],
    ['/teams', 'Teams'],
    ['/board', 'Board'],
    ['/rules', 'Rules'],
    ['/rulesets', 'Rulesets'],
  ];
</script>

<svelte:head>
  {#if title}<title>{title} · Hex Hoops</title>{/if}
</svelte:head>

<div class="page">
  <header>
    <Brand />
    <nav aria-label="Pages">
      {#each LINKS as [href, name] (href)}
        <a class="label" {href} aria-current={route.path === href ? 'page' : undefined}>{name}</a>
      {/each}
    </nav>
    <a class="button" href="/coach"><Icon name="coach" /> Coach</a>
  </header>
  <main>
    {#if title}
      <div>
        <h1>{title}</h1>
        {#if text}<p class="muted">{text}</p>{/if}
      </div>
    {/if}
    {@render children?.()}
  </main>
  <footer><a class="muted" href="/assets/third-party-notices.txt">Third-party notices</a></footer>
</div>

<style>
  .page {
    max-width: 1200px;
    margin: auto;
    padding: 14px 24px 40px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 62px;
    margin-bottom: 14px;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    margin: 0 12px 0 auto;
  }
  nav a {
    min-width: 44px;
    padding: 0 14px;
    font-size: 18px;
    line-height: 44px;
    text-align: center;
    text-decoration: none;
  }
  nav a:hover,
  [aria-current] {
    color: var(--text);
  }
  [aria-current] {
    box-shadow: inset 0 -3px var(--orange);
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
  footer {
    margin-top: 16px;
    font-size: 13px;
    text-align: center;
  }
  footer a {
    display: inline-block;
    line-height: 44px;
  }
  h1 {
    margin: 8px 0 6px;
    font-size: 46px;
    overflow-wrap: anywhere;
  }
  @media (max-width: 999px) {
    nav a {
      padding: 0 5px;
      font-size: 16px;
      letter-spacing: 0.05em;
    }
  }
  @media (max-width: 759px) {
    .page {
      padding: 4px 12px 28px;
    }
    nav a {
      padding: 0;
      font-size: 15px;
      letter-spacing: 0.02em;
    }
    nav {
      justify-content: space-between;
      order: 1;
      width: 100%;
      margin: 0;
    }
    h1 {
      font-size: 36px;
    }
  }
  @media (max-width: 419px) {
    nav a {
      flex: 0 0 25%;
    }
  }
</style>
