<script lang="ts" generics="T">
  /** The top of an editor: the way back, whether all is stored, and what to do with the result. */
  import Icon from '../ui/Icon.svelte';
  import type { Autosave } from './autosave.svelte';

  interface Props {
    back: { href: string; name: string };
    autosave: Autosave<T>;
    file: string;
    onplay: () => void;
  }
  let { back, autosave, file, onplay }: Props = $props();

  async function whenSaved(action: () => void) {
    await autosave.flush();
    if (autosave.saved) action();
  }

  const download = () =>
    Object.assign(document.createElement('a'), { href: file, download: '' }).click();
</script>

<svelte:window onbeforeunload={(event) => autosave.saved || event.preventDefault()} />

<div class="bar">
  <a class="button" href={back.href} aria-label={back.name}>
    <Icon name="back" size={18} /><span class="wide-only">{back.name}</span>
  </a>
  <p class="muted small" role="status">
    {autosave.saved ? 'Saved' : autosave.refusal ? 'Not saved' : 'Saving…'}
  </p>
  <button class="button" onclick={() => whenSaved(download)}>
    <Icon name="download" /> Export
  </button>
  <button class="button primary" onclick={() => whenSaved(onplay)}>Play</button>
  {#if autosave.refusal}<p class="warning" role="alert">{autosave.refusal}</p>{/if}
</div>

<style>
  .bar {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    margin: -8px 0;
    padding: 8px 0;
    background: var(--surround);
  }
  [role='status'] {
    flex: 1;
  }
  .primary {
    min-height: 44px;
    padding: 0 22px;
  }
  .warning {
    width: 100%;
  }
</style>
