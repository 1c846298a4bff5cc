import { startPlayback, type Playback } from './playback.ts';
import { scoreOf, type Tune } from './score.ts';

const QUEUE_EVERY_MS = 150;
const QUEUE_AHEAD_SECONDS = 0.7;
/** A tune starts a moment late, so that its first notes are not already in the past. */
const LEAD_IN_SECONDS = 0.08;

/** Chooses the tune, and whether it is heard. One that is held goes on later from where it was. */
export type Jukebox = (tune: Tune | null, held: boolean) => void;

export function createJukebox(output: AudioNode): Jukebox {
  let current: Tune | null = null;
  let position = 0;
  let playing: { playback: Playback; timer: ReturnType<typeof setInterval> } | undefined;

  return (tune, held) => {
    if (playing && (held || tune !== current)) {
      clearInterval(playing.timer);
      position = playing.playback.stop();
      playing = undefined;
    }
    if (tune !== current) position = 0;
    current = tune;
    if (playing || held || !tune) return;
    const playback = startPlayback(output, scoreOf(tune), position - LEAD_IN_SECONDS);
    playback.queue(QUEUE_AHEAD_SECONDS);
    playing = { playback, timer: setInterval(() => playback.queue(QUEUE_AHEAD_SECONDS), QUEUE_EVERY_MS) };
  };
}
