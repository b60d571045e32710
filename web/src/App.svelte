<script lang="ts">
  import Game from './game/Game.svelte';
  import Learn from './learn/Learn.svelte';
  import Lesson from './learn/Lesson.svelte';
  import Games from './pages/Games.svelte';
  import Home from './pages/Home.svelte';
  import Rules from './pages/Rules.svelte';
  import ReplayPage from './replay/ReplayPage.svelte';
  import './ui/fields.css';
  import { followHistory, followLink, route } from './ui/router.svelte';
  import Toast from './ui/Toast.svelte';
  import Trouble from './ui/Trouble.svelte';

  const WORKSHOP = ['teams', 'rulesets', 'own-rulebook', 'board'];
  const NOT_LOADED = 'This page did not load. Is Hex Hoops still running?';

  const parts = $derived(route.path.split('/').slice(1));
  const page = $derived(parts[0]);
  const id = $derived(parts[1]);
  const view = $derived(parts[2]);
</script>

<svelte:window onpopstate={followHistory} />
<svelte:document onclick={followLink} />

<!-- A league's pages share one frame, which stays while they change. -->
{#key page === 'leagues' ? `${page} ${id}` : `${page} ${id} ${view} ${route.visit}`}
  {#if !page}
    <Home />
  {:else if page === 'games' && !id}
    <Games />
  {:else if page === 'games' && id && !view}
    <Game {id} />
  {:else if page === 'games' && id && (view === 'replay' || view === 'review')}
    <ReplayPage {id} {view} at={parts[3] ? Number(parts[3]) : undefined} />
  {:else if page === 'games' && id && (view === 'join' || view === 'move')}
    {#await import('./online/Join.svelte') then { default: Join }}
      <Join {id} moving={view === 'move'} />
    {/await}
  {:else if page === 'games' && id && view === 'again'}
    {#await import('./puzzles/SecondTry.svelte') then { default: SecondTry }}
      {#key parts[3]}<SecondTry {id} after={Number(parts[3])} />{/key}
    {:catch}
      <Trouble error={NOT_LOADED} />
    {/await}
  {:else if page === 'puzzles'}
    {#await import('./puzzles/Puzzles.svelte') then { default: Puzzles }}
      <Puzzles {id} />
    {:catch}
      <Trouble error={NOT_LOADED} />
    {/await}
  {:else if page && WORKSHOP.includes(page)}
    {#await import('./workshop/Workshop.svelte') then { default: Workshop }}
      <Workshop {page} {id} />
    {:catch}
      <Trouble error={NOT_LOADED} />
    {/await}
  {:else if page === 'leagues'}
    {#await import('./leagues/Leagues.svelte') then { default: Leagues }}
      <Leagues {id} {view} item={parts[3]} />
    {:catch}
      <Trouble error={NOT_LOADED} />
    {/await}
  {:else if page === 'coach'}
    {#await id === 'link' ? import('./coach/LinkDevice.svelte') : import('./coach/Profile.svelte') then { default: Coach }}
      <Coach />
    {:catch}
      <Trouble error={NOT_LOADED} />
    {/await}
  {:else if page === 'print'}
    {#await import('./kit/Print.svelte') then { default: Print }}
      <Print />
    {:catch}
      <Trouble error={NOT_LOADED} />
    {/await}
  {:else if page === 'learn'}
    {#if id}<Lesson name={id} />{:else}<Learn />{/if}
  {:else if page === 'rules'}
    <Rules />
  {:else}
    <Trouble error="There is no such page." />
  {/if}
{/key}

<Toast />
