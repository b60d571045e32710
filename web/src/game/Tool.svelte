<script lang="ts">
  /** A button of the tool bar, which on a phone stacks its label under its icon. */
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { phone } from '../ui/screen';

  interface Props {
    icon: IconName;
    label: string;
    /** Only an icon, except on a phone. */
    terse?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }
  let { icon, label, terse = false, disabled = false, onclick }: Props = $props();
  const square = $derived(terse && !phone.current);
</script>

<button class={['button', { square }]} {disabled} {onclick}>
  <Icon name={icon} size={18} /><span class={{ unseen: square }}>{label}</span>
</button>

<style>
  @media (max-width: 759px) {
    button {
      flex: none;
      flex-direction: column;
      gap: 1px;
      width: 48px;
      min-height: 50px;
      padding: 0;
      font-size: 11.5px;
    }
  }
</style>
