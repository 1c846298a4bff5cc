import type { Voice } from '../art/voices.ts';

/** Long enough not to click. */
const SHORTEST_ATTACK = 0.004;
/** How far a voice has died away when it is stopped. */
const TAIL = 0.01;

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let buffer = noiseBuffers.get(context);
  if (!buffer) {
    const { sampleRate } = context;
    buffer = new AudioBuffer({ length: sampleRate, sampleRate });
    buffer.copyToChannel(
      new Float32Array(sampleRate).map(() => Math.random() * 2 - 1),
      0,
    );
    noiseBuffers.set(context, buffer);
  }
  return buffer;
}

interface Source {
  readonly chain: [AudioScheduledSourceNode, ...AudioNode[]];
  readonly pitch: AudioParam;
}

function createSource(context: BaseAudioContext, { wave, cutoff }: Voice): Source {
  if (wave === 'noise') {
    const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 });
    const noise = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    return { chain: [noise, band], pitch: band.frequency };
  }
  const oscillator = new OscillatorNode(context, { type: wave });
  const filters = cutoff ? [new BiquadFilterNode(context, { frequency: cutoff })] : [];
  return { chain: [oscillator, ...filters], pitch: oscillator.frequency };
}

/** Plays a voice at a time on the output's clock. Its nodes are let go when it ends. */
export function playVoice(output: AudioNode, voice: Voice, time: number, detune = 1): void {
  const { length, gain, delay = 0, attack = SHORTEST_ATTACK, hold = 0 } = voice;
  const start = time + delay;
  const end = start + attack + length;
  const { chain, pitch } = createSource(output.context, voice);
  pitch.setValueAtTime(voice.pitch * detune, start);
  if (voice.slideTo) pitch.exponentialRampToValueAtTime(voice.slideTo * detune, end);

  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + attack);
  if (hold) envelope.gain.linearRampToValueAtTime(gain * 0.6, start + attack + hold * length);
  envelope.gain.exponentialRampToValueAtTime(gain * TAIL, end);

  const [source] = chain;
  [...chain, envelope, output].reduce((from, to) => from.connect(to));
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
