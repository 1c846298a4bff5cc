import type { Score } from './score.ts';
import { playVoice } from './synth.ts';

const FADE_SECONDS = 0.25;

/** A score going round and round. */
export interface Playback {
  /** Queues the notes that start within this many seconds. Call it again before they run out. */
  queue(seconds: number): void;
  /** Fades out, and returns how far into the score it had come. */
  stop(): number;
}

export function startPlayback(output: AudioNode, score: Score, position = 0): Playback {
  const { context } = output;
  const { voices, seconds } = score;
  const fader = new GainNode(context);
  fader.connect(output);
  const origin = context.currentTime - position;
  let queued = 0;

  return {
    queue(ahead) {
      const now = context.currentTime;
      for (; ; queued++) {
        const voice = voices[queued % voices.length];
        const lap = origin + Math.floor(queued / voices.length) * seconds;
        const start = lap + voice.delay;
        if (start >= now + ahead) return;
        // Notes missed during a stall are dropped, or they would all sound at once.
        if (start >= now) playVoice(fader, voice, lap);
      }
    },
    stop() {
      fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
      setTimeout(() => fader.disconnect(), FADE_SECONDS * 1000);
      return (context.currentTime - origin) % seconds;
    },
  };
}
