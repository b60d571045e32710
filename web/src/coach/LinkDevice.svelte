<script lang="ts">
  /** Where a device link leads. Only the button uses it up, so a preview takes nothing. */
  import { Polled } from '../api/polled.svelte';
  import Alert from '../ui/Alert.svelte';
  import { once } from '../ui/once';
  import Page from '../ui/Page.svelte';
  import { go } from '../ui/router.svelte';
  import { tell } from '../ui/toast.svelte';
  import { linkDevice, previewLink } from './requests';

  const REFRESH_MS = 5000;

  const key = () => /[\w-]+/.exec(location.hash)?.[0] ?? 'missing';
  const host = new Polled(() => previewLink(key()), REFRESH_MS);

  const link = once(async () => {
    await linkDevice(key());
    go('/', { replace: true });
    tell('This device is linked.');
  });
</script>

<svelte:window onhashchange={() => host.refresh()} />

<Page title="Link this device">
  <Alert text={host.trouble} />
  {#if host.value && !host.isRefused}
    <section class="panel">
      <h2>{host.value.name ? `Are you ${host.value.name}?` : 'Is this link your own?'}</h2>
      <p>
        This device gets the games, teams, rulesets, leagues and puzzle record of the one that made
        the link. What it has already is kept, and both devices then have all of it.
      </p>
      <p class="warning">
        <b>Go on only if you made this link yourself.</b> Whoever made it can then play your games, and
        sign this device out.
      </p>
      <div>
        <button class="button primary" onclick={link}>Link this device</button>
        <a class="button big" href="/">Not now</a>
      </div>
    </section>
  {:else if host.isRefused}
    <p><a class="button primary" href="/">Back to the start</a></p>
  {/if}
</Page>

<style>
  section {
    display: grid;
    gap: 14px;
    max-width: 620px;
    padding: 20px;
  }
  h2 {
    font-size: 30px;
    overflow-wrap: anywhere;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .button {
    flex: 1 1 auto;
  }
</style>
