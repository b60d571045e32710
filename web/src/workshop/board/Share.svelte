<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Sandbox } from './sandbox.svelte';

  let { sandbox, onclose }: { sandbox: Sandbox; onclose: () => void } = $props();

  const { link } = $derived(sandbox.studied);
  let field: HTMLInputElement;
  let said = $state('');

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      said = 'Copied.';
    } catch {
      said = 'The link is selected: copy it from there.';
    }
  }
</script>

<Dialog title="Share this board" {onclose}>
  <label class="named">
    <span>The link holds the whole board: players, ratings and rules</span>
    <input bind:this={field} class="field" readonly value="{location.origin}/board#{link}" />
  </label>
  <button class="button primary" onclick={copy}>Copy the link</button>
  <a class="button" href="/api/board/export?link={link}" download>
    <Icon name="download" /> Save as a scenario file
  </a>
  <p class="muted small" role="status">{said}</p>
</Dialog>
