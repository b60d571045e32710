<script lang="ts">
  import { messageOf } from '../api/client';
  import Page from './Page.svelte';

  let { error }: { error: unknown } = $props();
</script>

<Page title="Out of bounds">
  <p role="alert">{messageOf(error)}</p>
  <p><a class="button primary" href="/">Back to the start</a></p>
</Page>
