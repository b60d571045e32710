<script lang="ts">
  /** A puzzle in a list. */
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    title: string;
    text: string;
    standing: 'Solve' | 'Solved' | 'Missed';
    picture: Snippet;
    /** A button after the link. */
    children?: Snippet;
  }
  let { href, title, text, standing, picture, children }: Props = $props();
</script>

<li>
  <a {href}>
    <span class="picture">{@render picture()}</span>
    <span class="words">
      <span class="display">{title}</span>
      <span class="muted small">{text}</span>
    </span>
    <span class="chip {standing.toLowerCase()}">{standing}</span>
  </a>
  {@render children?.()}
</li>

<style>
  li,
  a {
    display: flex;
    gap: 12px;
    align-items: center;
  }
  li {
    padding: 8px 12px;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--border);
  }
  a {
    flex: 1;
    min-height: 44px;
    padding-right: 6px;
    color: inherit;
    text-decoration: none;
  }
  .picture {
    display: grid;
    flex: 0 0 78px;
    place-items: center;
    color: var(--gold);
  }
  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  .display {
    font-size: 22px;
  }
  a:hover .display {
    color: var(--gold);
  }
  .chip {
    padding: 5px 10px;
    font-size: 15px;
  }
  .solve,
  .solved {
    background: var(--gold);
    color: var(--ink);
  }
  .solved {
    background: var(--successful);
  }
</style>
