/** Every sound is synthesized, so there is nothing to download. */
import { settings } from '../ui/settings.svelte';

let context: AudioContext | undefined;

interface Voice {
  delay?: number;
  seconds: number;
  volume: number;
  /** The pitch of a tone, or the center of a band of noise, from start to end. */
  hertz: [number, number];
  wave: OscillatorType | 'noise';
}

const click = (delay: number): Voice => ({
  delay,
  seconds: 0.04,
  volume: 0.25,
  hertz: [2600, 1700],
  wave: 'noise',
});

const SOUNDS = {
  bounce: [
    { seconds: 0.16, volume: 0.5, hertz: [170, 55], wave: 'sine' },
    { seconds: 0.04, volume: 0.15, hertz: [900, 500], wave: 'noise' },
  ],
  swish: [
    { seconds: 0.4, volume: 0.55, hertz: [6500, 2200], wave: 'noise' },
    { delay: 0.15, seconds: 1.1, volume: 0.16, hertz: [700, 1000], wave: 'noise' },
  ],
  rim: [
    { seconds: 0.25, volume: 0.16, hertz: [420, 400], wave: 'triangle' },
    { seconds: 0.18, volume: 0.07, hertz: [1130, 1100], wave: 'square' },
  ],
  slap: [{ seconds: 0.12, volume: 0.8, hertz: [1600, 500], wave: 'noise' }],
  dice: [click(0), click(0.08), click(0.19), click(0.27)],
  whistle: [
    { seconds: 0.4, volume: 0.07, hertz: [2750, 2700], wave: 'sine' },
    { seconds: 0.4, volume: 0.07, hertz: [2790, 2735], wave: 'sine' },
  ],
  buzzer: [
    { seconds: 1.3, volume: 0.11, hertz: [196, 196], wave: 'sawtooth' },
    { seconds: 1.3, volume: 0.08, hertz: [247, 247], wave: 'square' },
  ],
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof SOUNDS;

export function playSound(sound: Sound) {
  // Browsers allow no sound before the first click or key.
  if (settings.muted || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  void context.resume();
  for (const voice of SOUNDS[sound]) sing(context, voice);
}

function sing(audio: AudioContext, { delay = 0, seconds, volume, hertz, wave }: Voice) {
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
  const source =
    wave === 'noise' ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(audio, { type: 'bandpass' })) as BiquadFilterNode);
  pitched.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);
  const loudness = new GainNode(audio, { gain: volume });
  loudness.gain
    .setValueAtTime(volume, start + seconds * 0.3)
    .exponentialRampToValueAtTime(0.001, end);
  pitched.connect(loudness).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

function noise(audio: AudioContext, seconds: number) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
