<script lang="ts">
  /** A place to paste a table, for a phone and for whoever does not paste on the page itself. */
  import Dialog from '../../../ui/Dialog.svelte';
  import { disabledBecause } from '../../../ui/disabled';

  let { ontable, onclose }: { ontable: (text: string) => void; onclose: () => void } = $props();

  let text = $state('');
</script>

<Dialog title="Paste a table" width={720} {onclose}>
  <label>
    Copy the table from a web page or a spreadsheet, with its headings, and paste it here.
    <!-- svelte-ignore a11y_autofocus -->
    <textarea class="field" spellcheck="false" autofocus bind:value={text}></textarea>
  </label>
  <button
    class="button primary"
    {@attach disabledBecause(!text.trim() && 'Paste a table first.')}
    onclick={() => ontable(text)}
  >
    Read the table
  </button>
</Dialog>

<style>
  label {
    display: grid;
    gap: 10px;
  }
  textarea {
    height: 40dvh;
    padding: 10px;
    white-space: pre;
    resize: none;
  }
</style>
