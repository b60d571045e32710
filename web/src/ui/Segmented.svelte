<script lang="ts" generics="T extends string">
  import { titled } from './words';

  interface Props {
    label: string;
    options: readonly T[];
    value: T;
    onpick: (value: T) => void;
  }
  let { label, options, value, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <p class="label">{label}</p>
  <div class="row">
    {#each options as option (option)}
      <button class="button" aria-pressed={option === value} onclick={() => onpick(option)}>
        {titled(option)}
      </button>
    {/each}
  </div>
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 8px;
  }
  button {
    flex: 1;
    padding: 0 10px;
  }
</style>
