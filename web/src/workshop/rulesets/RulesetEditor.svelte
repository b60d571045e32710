<script lang="ts">
  import { untrack } from 'svelte';
  import { rulesetWarnings } from '../../api/documents';
  import { startGame } from '../../api/games';
  import type { Api } from '../../api/types';
  import { openDraft } from '../../editing/drafts';
  import EditorBar from '../../editing/EditorBar.svelte';
  import Problems, { problemsIn } from '../../editing/Problems.svelte';
  import TextField from '../../editing/TextField.svelte';
  import RuleWarnings from '../../table/RuleWarnings.svelte';
  import Page from '../../ui/Page.svelte';
  import { remember, settings } from '../../ui/settings.svelte';
  import { LONGEST_NAME } from '../naming';
  import NoDocument from '../NoDocument.svelte';
  import { rulesetKind } from './form';
  import KeyRow from './KeyRow.svelte';

  let props: { id: string; rulesets: Api['Rulesets'] } = $props();

  const GROUPS = [
    ['published', 'Published numbers', 'The two published pages give these.'],
    ['reading', 'Readings', 'A published sentence could mean two things, and this picks one.'],
    ['house', 'House rules', 'These fill the gaps that the published pages leave.'],
  ];

  const { id, rulesets } = untrack(() => ({ ...props }));
  const found = rulesets.stored.find((each) => each.id === id);
  const document = found && { name: found.name, rules: found.rules };
  const latest = document && { document, version: rulesets.versions[id] ?? 1 };
  const draft = openDraft(rulesetKind(rulesets.keys), id, latest);

  let warnings = $state.raw(found?.warnings ?? []);

  // The server judges what it has stored, so it is asked whenever a change has got there.
  $effect(() => {
    if (!draft || draft.isPending) return;
    void $state.snapshot(draft.form.rules);
    let isLatest = true;
    rulesetWarnings(id).then(
      (latest) => isLatest && (warnings = latest),
      () => undefined, // the bar tells of a server that is away
    );
    return () => (isLatest = false);
  });

  function play() {
    remember({ rules: id });
    return startGame(settings);
  }
</script>

{#if draft}
  {const { form, problems } = $derived(draft)}
  <Page title={form.name || 'Ruleset'}>
    <EditorBar {draft} onplay={play} />
    <div class="name">
      <TextField
        label="Name"
        value={form.name}
        maxlength={LONGEST_NAME}
        path={['name']}
        {problems}
        onchange={(name) => (form.name = name)}
      />
      <Problems problems={problemsIn(problems, 'name')} />
    </div>
    {#each GROUPS as [origin, title, text] (origin)}
      <div>
        <h2>{title}</h2>
        <p class="muted">{text}</p>
      </div>
      <ul class="plain-list panel">
        {#each rulesets.keys.filter((key) => key.origin === origin) as key (key)}
          {const table = $derived(form.rules[key.table] ?? {})}
          <KeyRow
            {key}
            rule={rulesets.rule_names[key.rule] ?? ''}
            value={table[key.key] ?? key.default}
            problems={problemsIn(problems, 'rules', key.table, key.key)}
            onchange={(value) => (table[key.key] = value)}
          />
        {/each}
      </ul>
    {/each}
    <div class="warnings" role="alert"><RuleWarnings {warnings} /></div>
  </Page>
{:else}
  <NoDocument noun="ruleset" isDamaged={id in rulesets.versions} />
{/if}

<style>
  .name {
    max-width: 420px;
  }
  /* In view beside whichever number is being changed. */
  .warnings {
    position: sticky;
    bottom: 8px;
    display: grid;
    gap: 4px;
  }
  h2 {
    margin-top: 8px;
    font-size: 27px;
  }
</style>
