<script lang="ts">
  import logo from './logo.svg';

  let { line = '' }: { line?: string } = $props();
</script>

<a href="/" class="brand">
  <img src={logo} alt="" width="46" height="46" />
  <span>
    <span class="display">Hex Hoops</span>
    {#if line}<span class="muted small">{line}</span>{/if}
  </span>
</a>

<style>
  .brand {
    display: flex;
    gap: 10px;
    align-items: center;
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }
  span span {
    display: block;
  }
  .display {
    font-size: 27px;
    letter-spacing: 0.06em;
  }
</style>
