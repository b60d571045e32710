<script lang="ts">
  import { theGame } from './context';
  import { spans } from './words';

  let { text }: { text: string } = $props();
  const game = theGame();

  /** Keeps a score such as 10–8 on one line. */
  const unbroken = (words: string) => words.replace(/(?<=\d)–(?=\d)/g, '–\u2060');
</script>

{#each spans(text, game) as span, index (index)}{#if span.kind === 'player'}<b>
      {span.text}
    </b>{:else if span.kind === 'plain'}{unbroken(span.text)}{:else}<span
      class={span.kind === 'column' ? 'serif-i' : span.text.toLowerCase()}
    >
      {span.text}
    </span>{/if}{/each}

<style>
  .perfect,
  .successful {
    color: #6fe0b4;
    font-weight: 600;
  }
  .sloppy {
    color: var(--sloppy);
    font-weight: 600;
  }
  .fail {
    color: #c3ccdc;
    font-weight: 600;
  }
</style>
