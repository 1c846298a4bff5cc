import type { Voice } from '../art/voices.ts';
import { remembered } from '../level/collections.ts';

/** Long enough not to click. */
const SHORTEST_ATTACK = 0.004;
/** How far a voice has died away when it is stopped. */
const TAIL = 0.01;

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

function createNoise({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  buffer.getChannelData(0).set(Array.from({ length: sampleRate }, () => Math.random() * 2 - 1));
  return buffer;
}

/** What sets the pitch, and then the nodes that make the sound. */
type Source = [pitch: AudioParam, source: AudioScheduledSourceNode, ...filters: AudioNode[]];

function createSource(context: BaseAudioContext, { wave, cutoff }: Voice): Source {
  if (wave === 'noise') {
    const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 });
    const buffer = remembered(noiseBuffers, context, createNoise);
    return [band.frequency, new AudioBufferSourceNode(context, { buffer, loop: true }), band];
  }
  const oscillator = new OscillatorNode(context, { type: wave });
  const filters = cutoff ? [new BiquadFilterNode(context, { frequency: cutoff })] : [];
  return [oscillator.frequency, oscillator, ...filters];
}

/** Plays a voice at a time on the output's clock. Its nodes are let go when it ends. */
export function playVoice(output: AudioNode, voice: Voice, time: number, detune = 1): void {
  const { length, gain, delay = 0, attack = SHORTEST_ATTACK, hold = 0 } = voice;
  const start = time + delay;
  const end = start + attack + length;
  const [pitch, source, ...filters] = createSource(output.context, voice);
  pitch.setValueAtTime(voice.pitch * detune, start);
  if (voice.slideTo) pitch.exponentialRampToValueAtTime(voice.slideTo * detune, end);

  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + attack);
  if (hold) envelope.gain.linearRampToValueAtTime(gain * 0.6, start + attack + hold * length);
  envelope.gain.exponentialRampToValueAtTime(gain * TAIL, end);

  [source, ...filters, envelope, output].reduce((from, to) => from.connect(to));
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
