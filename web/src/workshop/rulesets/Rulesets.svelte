<script lang="ts">
  import { answer, messageOf, server } from '../../api/client';
  import { listRulesets, rulesetRequests, sending } from '../../api/documents';
  import type { Api } from '../../api/types';
  import { forgetDraft } from '../../editing/drafts';
  import RuleChanges from '../../table/RuleChanges.svelte';
  import RuleWarnings from '../../table/RuleWarnings.svelte';
  import Alert from '../../ui/Alert.svelte';
  import FileDrop from '../../ui/FileDrop.svelte';
  import { inView } from '../../ui/inView';
  import { once } from '../../ui/once';
  import Page from '../../ui/Page.svelte';
  import { go } from '../../ui/router.svelte';
  import { attempt } from '../../ui/toast.svelte';
  import DamagedCards from '../DamagedCards.svelte';
  import { freeName } from '../naming';
  import CardGrid from '../CardGrid.svelte';
  import DocumentCard from '../DocumentCard.svelte';

  let { rulesets }: { rulesets: Api['Rulesets'] } = $props();

  let refusal = $state('');
  let imported = $state.raw<Api['ImportedRuleset']>();

  const refresh = () => attempt(async () => (rulesets = await listRulesets()));

  const add = once(async (name: string, rules: Api['RulesetFile']) => {
    const taken = rulesets.stored.map((each) => each.name);
    go(`/rulesets/${(await rulesetRequests.add({ name: freeName(name, taken), rules })).id}`);
  });

  async function take(file: File) {
    [refusal, imported] = ['', undefined];
    try {
      imported = await answer(server.POST('/api/rulesets/import', sending(file)));
    } catch (error) {
      refusal = messageOf(error);
    }
    await refresh();
  }

  async function remove(id: string) {
    if (await attempt(() => rulesetRequests.remove(id, rulesets.versions[id])))
      forgetDraft(`/rulesets/${id}`);
    await refresh();
  }
</script>

<Page
  title="Rulesets"
  text="Change any number in the game, and pick your ruleset when you start one."
>
  <div class="panel offer">
    <button class="button primary" onclick={() => add('Our rules', rulesets.default)}>
      New ruleset
    </button>
    <FileDrop accept=".toml" onfile={take}>Import a file</FileDrop>
    <p class="muted small">
      Only two pages of the tabletop rulebook are in this game, and house rules fill the gaps.
      <a href="/own-rulebook">If you own the whole rulebook, here is how to enter it.</a>
    </p>
  </div>
  <Alert outcome="Nothing was imported." text={refusal} />
  {#if imported}
    <div class="imported" role="status" {@attach inView(imported)}>
      <p>
        {#if imported.already_stored}
          <b>Nothing was added.</b> You already have {imported.name}.
        {:else}
          <b>1 ruleset imported:</b> {imported.name}.
        {/if}
      </p>
      <RuleWarnings warnings={imported.warnings} />
    </div>
  {/if}
  <DamagedCards noun="ruleset" damaged={rulesets.damaged} ondelete={remove} />
  {#if rulesets.stored.length}
    <CardGrid title="Your rulesets">
      {#each rulesets.stored as { id, name, rules, changes, warnings } (id)}
        <DocumentCard
          {name}
          address="/rulesets/{id}"
          oncopy={() => add(name, rules)}
          ondelete={() => remove(id)}
        >
          <h3>{name}</h3>
          <RuleChanges {changes} {warnings} />
        </DocumentCard>
      {/each}
    </CardGrid>
  {/if}
</Page>

<style>
  .offer {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    padding: 16px;
    border-style: dashed;
    border-color: var(--edge);
  }
  .offer p {
    flex: 1 1 300px;
    align-self: center;
  }
  .imported {
    display: grid;
    gap: 8px;
  }
  h3 {
    font-size: 27px;
  }
</style>
