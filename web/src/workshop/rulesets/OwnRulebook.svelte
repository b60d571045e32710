<script lang="ts">
  import { answer, messageOf, server } from '../../api/client';
  import Page from '../../ui/Page.svelte';
</script>

<Page title="If you own the rulebook">
  {#await answer(server.GET('/api/rulesets/guide')) then { html }}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own text, with nothing from users -->
    <article class="panel">{@html html}</article>
  {:catch error}
    <p role="alert">{messageOf(error)}</p>
  {/await}
  <p><a class="button primary" href="/rulesets">To the rulesets</a></p>
</Page>

<style>
  article {
    display: grid;
    gap: 12px;
    max-width: 860px;
    padding: clamp(14px, 3vw, 28px);
    font-size: 15px;
    line-height: 1.55;
    overflow-wrap: anywhere;
  }
  article :global {
    h2 {
      margin-top: 12px;
      font-size: 27px;
    }
    ol,
    ul {
      padding-left: 22px;
    }
    th,
    td {
      min-width: 6em;
      padding: 7px 12px 7px 0;
      border-bottom: 1px solid var(--border);
      font-size: 13.5px;
      text-align: left;
      vertical-align: top;
    }
    code {
      color: var(--gold);
      font-size: 12.5px;
    }
  }
</style>
