// Runs in the page of audio.test.ts.
import { createMixer, type Mixer } from '../../../game/audio/mixer.ts';
import { loop } from '../../../game/audio/jukebox.ts';
import { scoreOf } from '../../../game/audio/score.ts';
import { SOUNDS, type SoundName } from '../../../game/audio/sounds.ts';
import { playVoice } from '../../../game/audio/synth.ts';
import { tuneNamed } from '../../../game/audio/tunes.ts';

export { Audio } from '../../../game/audio/audio.ts';

const RATE = 22_050;

/** Sources that have started and not ended, and every live context, for the tests to watch. */
export const sounding = new Set<AudioNode>();
export const contexts: AudioContext[] = [];
/** What has been eased to a new value. The first is the music's volume. */
export const eased: AudioParam[] = [];

const { setTargetAtTime } = AudioParam.prototype;
AudioParam.prototype.setTargetAtTime = function (...values) {
  eased.push(this);
  return setTargetAtTime.apply(this, values);
};
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const { start } = prototype;
  prototype.start = function (when) {
    sounding.add(this);
    this.addEventListener('ended', () => sounding.delete(this));
    start.call(this, when);
  };
}
if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
}

/** The loudest sample of each half second. */
async function peaksOf(seconds: number, play: (mixer: Mixer) => void) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  play(createMixer(context));
  const samples = (await context.startRendering()).getChannelData(0);
  return Array.from({ length: seconds * 2 }, (_, half) =>
    Math.max(...samples.subarray((half * RATE) / 2, ((half + 1) * RATE) / 2).map(Math.abs)),
  );
}

export function renderSounds(names: SoundName[]) {
  return peaksOf(3, ({ effects }) => {
    for (const voice of names.flatMap((name) => SOUNDS[name])) playVoice(effects, voice, 0);
  });
}

/** The last two seconds of a tune, and the first two of its next round. */
export function renderLoopPoint(name: string) {
  const score = scoreOf(tuneNamed(name));
  let stop: () => number;
  return peaksOf(4, ({ music }) => (stop = loop(music, score, score.seconds - 2, 4))).finally(() => stop());
}
