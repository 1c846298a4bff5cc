import { scoreOf, type Score, type Tune } from './score.ts';
import { playVoice } from './synth.ts';

const QUEUE_EVERY_MS = 150;
const QUEUE_AHEAD_SECONDS = 0.7;
/** A tune starts a moment late, so that its first notes are not already in the past. */
const LEAD_IN_SECONDS = 0.08;
const FADE_SECONDS = 0.25;

/** Plays a score round and round. The function returned fades it out, and gives how far into it it had come. */
export function loop(
  output: AudioNode,
  score: Score,
  position: number,
  ahead = QUEUE_AHEAD_SECONDS,
): () => number {
  const { context } = output;
  const { voices, seconds } = score;
  const fader = new GainNode(context);
  fader.connect(output);
  const origin = context.currentTime - position;
  let queued = 0;
  const queue = (): void => {
    const now = context.currentTime;
    for (; ; queued++) {
      const voice = voices[queued % voices.length];
      const lap = origin + Math.floor(queued / voices.length) * seconds;
      if (lap + voice.delay >= now + ahead) return;
      // Notes missed during a stall are dropped, or they would all sound at once.
      if (lap + voice.delay >= now) playVoice(fader, voice, lap);
    }
  };
  queue();
  const timer = setInterval(queue, QUEUE_EVERY_MS);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
    setTimeout(() => fader.disconnect(), FADE_SECONDS * 1000);
    return (context.currentTime - origin) % seconds;
  };
}

/** Chooses the tune, and whether it is heard. One that is held goes on later from where it was. */
export type Jukebox = (tune: Tune | null, held: boolean) => void;

export function createJukebox(output: AudioNode): Jukebox {
  let current: Tune | null = null;
  let position = 0;
  let stop: (() => number) | undefined;
  return (tune, held) => {
    if (stop && (held || tune !== current)) [position, stop] = [stop(), undefined];
    if (tune !== current) [current, position] = [tune, 0];
    if (tune && !held) stop ??= loop(output, scoreOf(tune), position - LEAD_IN_SECONDS);
  };
}
