<script lang="ts">
  /** Takes a file or a pasted table, asks what it must, and shows the teams before storing any. */
  import type { Snippet } from 'svelte';
  import { getCatalog, type Catalog } from '../../../api/games';
  import type { Api } from '../../../api/types';
  import FileDrop from '../../../ui/FileDrop.svelte';
  import { inView } from '../../../ui/inView';
  import { once } from '../../../ui/once';
  import { attempt } from '../../../ui/toast.svelte';
  import { counted, titled } from '../../../ui/words';
  import ColumnPicker from './ColumnPicker.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import Preview from './Preview.svelte';
  import { Upload, type Picks } from './upload.svelte';

  let { onimported, children }: { onimported: () => void; children: Snippet } = $props();

  let upload = $state.raw<Upload>();
  let imported = $state.raw<Api['ImportedTeams']>();
  let catalog = $state.raw<Catalog>();
  let isPasting = $state(false);
  let isChangingColumns = $state(false);

  const preview = $derived(upload?.preview);
  const refusal = $derived(upload?.refusal);
  const columns = $derived((refusal ?? preview)?.columns);

  async function take(file: File) {
    [upload, imported] = [new Upload(file), undefined];
    isPasting = isChangingColumns = false;
    await Promise.all([upload.read(), attempt(async () => (catalog ??= await getCatalog()))]);
  }

  const takeText = (text: string) => take(new File([text], 'Pasted table'));

  function paste({ target, clipboardData }: ClipboardEvent) {
    if (target instanceof Element && target.closest('input, textarea, dialog')) return;
    const [text, file] = [clipboardData?.getData('text/plain'), clipboardData?.files[0]];
    // A spreadsheet copies a picture of its cells beside their text.
    if (text?.trim().includes('\n')) void takeText(text);
    else if (file) void take(file);
  }

  const choose = once((picks: Picks) => upload?.read(picks));

  function stored(teams: Api['ImportedTeams']) {
    [upload, imported] = [undefined, teams];
    onimported();
  }

  const namesOf = ({ teams, already_stored }: Api['ImportedTeams'], old: boolean) =>
    teams.filter(({ id }) => already_stored.includes(id) === old).map(({ team }) => team.name);
</script>

<svelte:window onpaste={paste} />

{#snippet cancel()}
  <button class="button" onclick={() => (upload = undefined)}>Cancel</button>
{/snippet}

{#snippet checkColumns()}
  {#if columns}
    <button class="button" onclick={() => (isChangingColumns = true)}>Check the columns</button>
  {/if}
{/snippet}

<section class="panel" aria-label="Add teams">
  <div class="offer">
    {@render children()}
    <FileDrop accept=".csv,.tsv,.txt,.xlsx,.xls,.html,.htm,.toml" onfile={take}>
      Import a file
    </FileDrop>
    <button class="button" onclick={() => (isPasting = true)}>Paste a table</button>
    <p class="muted small">
      Or drop or paste it on this page: a team file, or the statistics of a league or one team, as
      averages, totals or a game log. CSV, .xlsx or a web page, up to 5 MB.
    </p>
  </div>
  <div class="outcome" role="status" {@attach inView(refusal ?? imported ?? upload)}>
    {#if upload && !preview && !refusal}<p>Reading {upload.file.name}…</p>{/if}
    {#if imported}
      {const added = $derived(namesOf(imported, false))}
      {const old = $derived(namesOf(imported, true))}
      <p>
        {#if added.length}
          <b>{counted(added.length, 'team')} imported:</b> {added.join(', ')}.
        {:else}
          <b>Nothing was added.</b>
        {/if}
        {#if old.length}You already have {old.join(', ')}.{/if}
      </p>
    {/if}
    {#if preview}
      <p>
        <b>{counted(preview.teams.length, 'team')} in {upload?.file.name}.</b> Nothing is stored yet.
      </p>
      {#each preview.warnings as warning, at (at)}<p class="warning small">{warning}</p>{/each}
    {/if}
    {#if refusal}
      {const { detail, option, choices } = $derived(refusal)}
      <p class="warning"><b>Nothing was imported.</b> {detail}</p>
      {#if option}
        <div class="choices" role="group" aria-label={titled(option)}>
          {#each choices ?? [] as choice (choice)}
            <button class="button" onclick={() => choose({ [option]: choice })}>
              {titled(choice)}
            </button>
          {/each}
        </div>
      {/if}
    {/if}
  </div>
  {#if upload && columns && (refusal?.missing?.length || isChangingColumns)}
    <div class="step" aria-busy={upload.isReading}>
      <ColumnPicker {upload} {columns} onread={() => (isChangingColumns = !!refusal)}>
        {@render cancel()}
      </ColumnPicker>
    </div>
  {:else if upload && preview && catalog}
    <div class="step">
      <Preview {upload} {preview} {catalog} onstored={stored}>
        {@render checkColumns()}
        {@render cancel()}
      </Preview>
    </div>
  {:else if refusal && columns}
    <div class="step">{@render checkColumns()}</div>
  {/if}
</section>

{#if isPasting}<PasteDialog ontable={takeText} onclose={() => (isPasting = false)} />{/if}

<style>
  section {
    padding: 16px;
    border-style: dashed;
    border-color: var(--edge);
  }
  .offer,
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
  .offer p {
    flex: 1 1 300px;
    align-self: center;
  }
  .outcome > *,
  .step {
    margin-top: 12px;
    overflow-wrap: anywhere;
  }
  [aria-busy='true'] {
    cursor: progress;
  }
</style>
