<script lang="ts">
  import type { AnswerKind, DefenseChooser } from '../choices/defense';
  import Rich from '../ui/Rich.svelte';
  import { phone } from '../ui/screen';
  import { percent, titled } from '../ui/words';
  import Card from './Card.svelte';
  import Grades, { HEADLINES } from './Grades.svelte';
  import Heading from './Heading.svelte';
  import Needs from './Needs.svelte';
  import Sum from './Sum.svelte';

  let { chooser, eyebrow }: { chooser: DefenseChooser; eyebrow: string } = $props();

  const { prompt, shown, selection, reaction, moveForecast } = $derived(chooser);
  const skill = $derived(chooser.table.board.skill);
  const card = $derived(titled(prompt.card));
  const columns = $derived([
    {
      kind: 'guard' as AnswerKind,
      name: moveForecast.guarding ? 'Guard' : 'Move',
      ...moveForecast.forecast,
    },
    ...(reaction ? [{ kind: 'react' as AnswerKind, name: card, ...reaction.forecast }] : []),
    { kind: 'hold' as AnswerKind, name: 'Hold', ...prompt.hold },
  ]);
  const held = $derived(Object.values(prompt.defenders).some((defender) => defender.guards));

  const doing = $derived.by(() => {
    const { kind, defender, hex } = shown;
    if (kind === 'hold') return held ? 'He is Guarded as you stand.' : 'You leave him open.';
    if (!hex) return `Choose a hex for {${defender}}.`;
    if (kind === 'react') return `{${defender}} tries a ${card} from ${hex}.`;
    return `{${defender}} ${chooser.guards(shown) ? 'Guards from' : 'Moves to'} ${hex}.`;
  });
  const warning = $derived.by(() => {
    if (shown.kind === 'react') return reaction?.warning;
    const leaves = shown.kind === 'guard' && shown.hex && !chooser.guards(shown);
    if (!leaves) return;
    if (prompt.defenders[shown.defender]?.leaves_open)
      return `{${shown.defender}} Guards now, and would not from there.`;
    return prompt.lane.includes(shown.hex ?? '') ? prompt.note : undefined;
  });
</script>

<Heading {eyebrow} title={prompt.title} text={phone.current ? doing : `${prompt.text} ${doing}`} />
<div class="cards thumb-row">
  <Card
    icon="guard"
    title={chooser.able('guard') ? 'Guard' : 'Move'}
    note={chooser.able('guard') ? 'No test' : 'Too far to Guard'}
    key="G"
    chosen={selection.kind === 'guard'}
    onclick={() => chooser.choose('guard')}
  />
  <Card
    icon={prompt.card}
    title={card}
    note={reaction ? `BBIQ ${percent(reaction.bbiq)}` : 'Out of reach'}
    key={card.charAt(0)}
    chosen={selection.kind === 'react'}
    whyNot={!reaction && `No defender can reach a hex to ${card} from.`}
    onclick={() => chooser.choose('react')}
  />
  <Card
    icon="hold"
    title="Hold"
    note={held ? 'Still Guarded' : 'Stay put'}
    key="H"
    chosen={selection.kind === 'hold'}
    onclick={() => chooser.choose('hold')}
  />
</div>
{#if warning}<p class="warning"><Rich text={warning} /></p>{/if}
<Sum modifiers={prompt.modifiers} bonus={prompt.bonus} />
{#if chooser.table.hidesOdds}
  <Needs
    title="Against each answer"
    rows={columns.map((column) => ({ ...column, marked: column.kind === shown.kind }))}
  />
{:else}
  <Grades
    title={`{${skill?.player}}’s grade`}
    danger={prompt.card === 'steal' ? 'Stolen' : 'Swatted'}
    headline={HEADLINES[skill?.skill ?? 'shot']}
    rows={columns.map(({ kind, name, needs, grades, chances }) => ({
      name,
      needs,
      grades,
      chance: chances[0] ?? 0,
      risk: chances[1] ?? 0,
      marked: kind === shown.kind,
    }))}
  />
  <table class="chances aside">
    <thead>
      <tr class="label">
        <th>Or else</th>
        {#each columns as { kind, name } (kind)}<th class={{ chosen: kind === shown.kind }}>
            {name}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each prompt.outcomes.slice(2) as outcome, index (outcome)}
        <tr>
          <th scope="row"><Rich text={outcome} /></th>
          {#each columns as { kind, chances } (kind)}
            <td class={{ chosen: kind === shown.kind }}>{percent(chances[index + 2] ?? 0)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#if !warning}
  <p class="muted small aside">
    <Rich text={(shown.kind === 'react' && reaction?.note) || prompt.note} />
  </p>
{/if}
