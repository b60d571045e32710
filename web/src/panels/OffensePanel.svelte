<script lang="ts">
  import type { OffenseChooser, Skill } from '../choices/offense';
  import Icon from '../ui/Icon.svelte';
  import Rich from '../ui/Rich.svelte';
  import { phone } from '../ui/screen';
  import Shirt from '../ui/Shirt.svelte';
  import { counted, percent, titled, withD20 } from '../ui/words';
  import Card from './Card.svelte';
  import Grades, { HEADLINES } from './Grades.svelte';
  import Heading from './Heading.svelte';
  import Needs from './Needs.svelte';
  import { offenseWording } from './offenseWording';
  import Options from './Options.svelte';
  import Sum from './Sum.svelte';
  import Turns from './Turns.svelte';

  let { chooser, eyebrow }: { chooser: OffenseChooser; eyebrow: string } = $props();

  const SKILLS: Skill[] = ['dribble', 'pass', 'shot'];

  const { prompt, shown, selection } = $derived(chooser);
  const view = $derived(chooser.view(shown));
  const whyNoTurn = $derived.by(() => {
    const facings = chooser.view(selection)?.facings;
    if (!facings) return 'Choose the hex first.';
    return facings.length < 2 && 'Only this facing works for that choice.';
  });

  function note(skill: Skill) {
    const offered = chooser.view(skill === shown.skill ? shown : (chooser.opening(skill) ?? {}));
    if (skill === 'pass' && !offered) return counted(chooser.targets.length, 'teammate');
    if (!offered) return 'Out of range';
    return skill === 'shot' && !chooser.table.hidesOdds
      ? `${percent(offered.chance)} for ${offered.preview.points}`
      : withD20(offered.preview.bonus);
  }
</script>

{#snippet turns()}
  {#if selection.skill}
    <button
      class="button square"
      aria-label="Drop the preview"
      title="Drop the preview (Esc)"
      onclick={() => chooser.cancel()}
    >
      <Icon name="close" />
    </button>
  {/if}
  <Turns whyNot={whyNoTurn} onturn={(way) => chooser.turn(way)} />
{/snippet}

<Heading {eyebrow} {...offenseWording(chooser, view)}>
  {#if phone.current && view}{@render turns()}{/if}
</Heading>
<div class="cards thumb-row">
  {#each SKILLS as skill (skill)}
    <Card
      icon={skill}
      title={titled(skill)}
      note={note(skill)}
      key={skill.charAt(0).toUpperCase()}
      chosen={selection.skill === skill}
      whyNot={!chooser.opening(skill) &&
        (skill === 'shot'
          ? `A Shot needs the hoop within ${prompt.shot_range} hexes.`
          : 'He has no teammate who can catch a Pass.')}
      onclick={() => chooser.choose(skill)}
    />
  {/each}
</div>
{#if prompt.last_second && shown.skill !== 'shot'}
  <p class="warning">
    Last second: anything but a Shot gives the ball away.
    {chooser.opening('shot') ? '' : 'The hoop is out of range.'}
  </p>
{/if}
{#if view}
  {const { modifiers, bonus, answers, best, defenders } = $derived(view.preview)}
  <Sum {modifiers} {bonus} />
  {#if chooser.table.hidesOdds}
    <Needs
      title="The defense can answer"
      rows={answers.map(({ against, needs }) => ({ name: titled(against), needs }))}
    />
  {:else}
    <Grades
      title="If the defense answers"
      headline={HEADLINES[view.offer.skill]}
      danger={view.offer.skill === 'dribble' ? 'Lost' : undefined}
      rows={answers.map(({ against, needs, grades, success, lost }, index) => ({
        name: titled(against),
        needs,
        grades,
        chance: success,
        risk: lost,
        marked: index === best,
        chip: index === best && answers.length > 1 ? 'Their best' : undefined,
      }))}
    />
  {/if}
  <ul class="plain-list notes aside">
    {#each defenders as { player, text } (player)}
      <li><Shirt {player} /><span><Rich {text} /></span></li>
    {:else}
      <li class="muted">No defender can get to him.</li>
    {/each}
    {#if shown.skill === 'shot' && !chooser.table.hidesOdds}<li class="muted">
        Every chance to score counts the Lucky Bounce.
      </li>{/if}
  </ul>
  {#if !phone.current}
    <div class="foot facing">
      <p><b>Facing {view.facing}</b></p>
      {@render turns()}
    </div>
  {/if}
{:else}
  <Options {chooser} />
{/if}

<style>
  .facing {
    position: sticky;
    bottom: -10px;
    margin-bottom: -10px;
    padding: 6px 0;
    background: var(--panel);
  }
  .facing p {
    flex: 1;
  }
</style>
