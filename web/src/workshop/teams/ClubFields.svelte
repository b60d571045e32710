<script lang="ts">
  import type { Api } from '../../api/types';
  import Crest from '../../ui/Crest.svelte';
  import { LONGEST_NAME } from '../naming';

  let { team = $bindable(), crests }: { team: Api['Team']; crests: string[] } = $props();
</script>

<section class="panel" aria-label="Club">
  <label class="named">
    <span>Name</span>
    <input class="field" required maxlength={LONGEST_NAME} bind:value={team.name} />
  </label>
  <label class="named">
    <span>City</span>
    <input class="field" maxlength={LONGEST_NAME} bind:value={team.city} />
  </label>
  <label class="named color">
    <span>Color</span>
    <input
      class="field"
      type="color"
      value={team.color.toLowerCase()}
      oninput={(event) => (team.color = event.currentTarget.value.toUpperCase())}
    />
  </label>
  <div class="named crests" role="group" aria-label="Crest">
    <span aria-hidden="true">Crest</span>
    <div>
      {#each new Set(['', ...crests]) as crest (crest)}
        <button
          aria-label={crest || 'star'}
          aria-pressed={crest === team.crest}
          onclick={() => (team.crest = crest)}
        >
          <Crest club={{ ...team, crest }} side="home" size={36} />
        </button>
      {/each}
    </div>
  </div>
  <label class="named style">
    <span>How they play</span>
    <input class="field" maxlength="200" bind:value={team.style} />
  </label>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 12px;
    padding: 14px 16px 16px;
  }
  label {
    flex: 1 1 110px;
  }
  .color {
    flex: 0 0 56px;
  }
  .color input {
    padding: 5px 7px;
    cursor: pointer;
  }
  .style {
    flex-basis: 100%;
  }
  .crests div {
    display: flex;
    flex-wrap: wrap;
  }
  button {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--orange);
  }
</style>
