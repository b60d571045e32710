<script lang="ts">
  import { getCatalog, startFirstDuel } from '../api/games';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { settings } from '../ui/settings.svelte';
  import Trouble from '../ui/Trouble.svelte';
</script>

{#await getCatalog() then { lessons }}
  {const next = $derived(lessons.find(({ name }) => !settings.lessonsDone.includes(name)))}
  <Page
    title="Learn to play"
    text="Short lessons on a real court, each under a minute. Take them in order, or pick one."
  >
    <ol class="plain-list">
      {#each lessons as { name, title, summary }, index (name)}
        {const done = $derived(settings.lessonsDone.includes(name))}
        <li>
          <a class={['panel', { next: name === next?.name }]} href="/learn/{name}">
            <span class={['display number', { done }]}>
              {#if done}<Icon name="check" /><span class="unseen">Done:</span>{:else}{index +
                  1}{/if}
            </span>
            <span>
              <span class="display title">{title}</span><span class="muted">{summary}</span>
            </span>
          </a>
        </li>
      {/each}
    </ol>
    <div class="go">
      {#if next}<a class="button primary" href="/learn/{next.name}">
          {next === lessons[0] ? 'Start' : 'Go on'}
        </a>{/if}
      <button class={['button big', { primary: !next }]} onclick={startFirstDuel}>
        Play a first duel
      </button>
    </div>
  </Page>
{:catch error}
  <Trouble {error} />
{/await}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr));
    gap: 10px;
  }
  .panel {
    display: flex;
    gap: 16px;
    align-items: center;
    height: 100%;
    padding: 16px;
    color: inherit;
    text-decoration: none;
  }
  .panel:hover,
  .next {
    border-color: var(--orange);
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 52px;
    height: 45px;
    background: #d9ae72;
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
    color: var(--ink);
    font-size: 25px;
  }
  .done {
    background: var(--successful);
  }
  .title {
    display: block;
    font-size: 24px;
  }
  .go {
    display: flex;
    gap: 10px;
  }
  .go > * {
    flex: 1;
  }
</style>
