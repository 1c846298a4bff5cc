export interface Mixer {
  readonly effects: GainNode;
  readonly music: GainNode;
}

/** A shaper reads only -1 to 1, so the mix is turned down by this much on the way in. */
const HEADROOM = 4;
const CEILING = 0.95;

/** Leaves quiet sound alone and rounds off peaks, so that no pile of sounds can clip. */
function createLimiter(context: BaseAudioContext): AudioNode {
  const middle = 1024;
  const curve = Float32Array.from(
    { length: 2 * middle + 1 },
    (_, index) => CEILING * Math.tanh((index / middle - 1) * HEADROOM),
  );
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

/** A few dull repeats, as from stone walls. */
function addEcho(from: AudioNode, to: AudioNode): void {
  const { context } = from;
  const delay = new DelayNode(context, { delayTime: 0.19 });
  const repeat = from
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: 900, Q: 0.5 }))
    .connect(delay)
    .connect(new GainNode(context, { gain: 0.28 }));
  repeat.connect(delay);
  repeat.connect(to);
}

export function createMixer(context: BaseAudioContext): Mixer {
  const limiter = createLimiter(context);
  const effects = new GainNode(context);
  const music = new GainNode(context);
  effects.connect(limiter);
  music.connect(limiter);
  addEcho(music, limiter);
  return { effects, music };
}
