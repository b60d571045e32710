<script lang="ts">
  /** A whole number within limits. Whatever else is typed goes to the nearest one on leaving. */
  interface Props {
    label: string;
    /** For a screen reader, where the label alone would not tell fields apart. */
    fullLabel?: string;
    value: number;
    min: number;
    max: number;
    /** Shows the value as a bar under it. */
    gauge?: boolean;
    onchange: (value: number) => void;
  }
  let { label, fullLabel, value, min, max, gauge = false, onchange }: Props = $props();

  function type(input: HTMLInputElement) {
    if (input.validity.valid && input.valueAsNumber !== value) onchange(input.valueAsNumber);
  }

  function leave(input: HTMLInputElement) {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.valueAsNumber = Math.min(Math.max(typed, min), max);
    type(input);
  }
</script>

<label class="named">
  {#if label}<span>{label}</span>{/if}
  <input
    class={['field display', { gauge }]}
    style:--share="{(100 * value) / max}%"
    type="number"
    inputmode={min < 0 ? undefined : 'numeric'}
    aria-label={fullLabel}
    title="{min} to {max}"
    required
    {value}
    {min}
    {max}
    oninput={(event) => type(event.currentTarget)}
    onblur={(event) => leave(event.currentTarget)}
    onfocus={(event) => event.currentTarget.select()}
  />
</label>

<style>
  span {
    text-align: center;
  }
  input {
    padding: 0;
    font: 700 21px var(--display);
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
  .gauge {
    background:
      linear-gradient(90deg, var(--gold) var(--share), var(--edge) 0) center bottom 4px /
        calc(100% - 14px) 3px no-repeat,
      var(--well);
  }
</style>
