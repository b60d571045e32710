<script lang="ts">
  /** The visitor's coach name and devices. */
  import { Polled } from '../api/polled.svelte';
  import LinkDialog from '../online/LinkDialog.svelte';
  import Alert from '../ui/Alert.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Icon from '../ui/Icon.svelte';
  import { once } from '../ui/once';
  import Page from '../ui/Page.svelte';
  import { tell } from '../ui/toast.svelte';
  import { counted } from '../ui/words';
  import NameField from './NameField.svelte';
  import { deviceLink, getProfile, signOthersOut, signOut } from './requests';

  let open = $state<'link' | 'others' | 'this'>();
  const close = () => (open = undefined);

  let known = Infinity;
  const profile = new Polled(getProfile, () => (open === 'link' ? 1000 : 5000));
  const devices = $derived(profile.value?.devices);

  // The link on show is spent once a device has used it.
  $effect(() => {
    if (devices && devices > known && open === 'link') {
      close();
      tell('The other device is linked.');
    }
    known = devices ?? known;
  });

  let signOuts = $state(0);
  async function finish(request: Promise<unknown>, outcome: string) {
    await request;
    await profile.refresh();
    signOuts += 1;
    tell(outcome);
  }
  const cancelLink = once(() => finish(signOthersOut(), 'No device link works any more.'));
</script>

<Page
  title="Coach"
  text="There is no account and no password. This browser is how Hex Hoops knows you."
>
  <Alert text={profile.trouble} />
  <div class="pair">
    <section class="panel">
      <h2><Icon name="coach" size={28} /> Your name</h2>
      <p class="muted">Other people see it in games by link and in leagues.</p>
      {#key signOuts}<NameField />{/key}
    </section>
    <section class="panel">
      <h2><Icon name="devices" size={28} /> Your devices</h2>
      <p class="muted" role="status">
        {#if devices && devices > 1}
          Your games, teams, rulesets, leagues and puzzle record are on <b>
            {counted(devices, 'device')}
          </b>.
        {:else if devices}
          Your games, teams, rulesets, leagues and puzzle record are on <b>this device only</b>.
          Clearing its cookies would lose them.
        {/if}
      </p>
      <button class="button primary" onclick={() => (open = 'link')}>Add a device</button>
      <div class="buttons">
        {#if devices && devices > 1}
          <button class="button" onclick={() => (open = 'others')}>Sign the others out</button>
          <button class="button" onclick={() => (open = 'this')}>Sign out here</button>
        {:else}
          <button class="button" onclick={cancelLink}>Cancel an unused device link</button>
        {/if}
      </div>
    </section>
  </div>
</Page>

{#if open === 'link'}
  <LinkDialog
    title="Add a device"
    label="Device link"
    text="Open this on your other device. It works once, for an hour. Whoever uses it becomes you, so give it to nobody."
    link={deviceLink()}
    onclose={close}
  />
{:else if open === 'others'}
  <Confirm
    title="Sign the others out?"
    yes="Sign them out"
    onyes={() => finish(signOthersOut(), 'The other devices are signed out.')}
    onclose={close}
  >
    <p>
      Everything stays on this device. The others start again with nothing, and a device link that
      nobody has used stops working.
    </p>
  </Confirm>
{:else if open === 'this'}
  <Confirm
    title="Sign out here?"
    yes="Sign out"
    onyes={() => finish(signOut(), 'This device is signed out.')}
    onclose={close}
  >
    <p>Everything stays on your other devices. This one starts again with nothing.</p>
  </Confirm>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    gap: 16px;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
    padding: 20px;
  }
  h2 {
    display: flex;
    gap: 10px;
    align-items: center;
    font-size: 28px;
  }
  b {
    color: var(--text);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .buttons .button {
    flex: 1;
  }
</style>
