<script lang="ts">
  /** A button that asks for a file. While it is shown, a file dropped anywhere counts too. */
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    accept: string;
    onfile: (file: File) => void;
    children: Snippet;
  }
  let { accept, onfile, children }: Props = $props();

  let picker: HTMLInputElement;
  let over = $state(false);

  function take(file?: File) {
    if (file) onfile(file);
    picker.value = '';
  }

  function hover(event: DragEvent) {
    over = !!event.dataTransfer?.types.includes('Files');
    if (over) event.preventDefault();
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    over = false;
    take(file);
  }
</script>

<svelte:window ondragover={hover} ondragleave={() => (over = false)} ondrop={drop} />

<button class={['button', { over }]} onclick={() => picker.click()}>
  <Icon name="upload" />
  {@render children()}
</button>
<input bind:this={picker} type="file" {accept} hidden onchange={() => take(picker.files?.[0])} />

<style>
  .over {
    outline: 3px dashed var(--gold);
    outline-offset: 3px;
  }
</style>
