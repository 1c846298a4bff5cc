import type { Display } from '../dungeon/display.ts';
import type { Timeline } from './timeline.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** A timeline that runs by the host's ticks, at a chosen speed. */
export interface Playback {
  readonly timeline: Timeline;
  speed: number;
  isPlaying(): boolean;
  /** At the end, it starts again. */
  toggle(): void;
  seek(tick: number): void;
  tick(): void;
  draw(fraction: number): void;
}

export function createPlayback(timeline: Timeline, display: Display): Playback {
  let paused = false;
  let owed = 0;
  const isAtEnd = (): boolean => timeline.world.tick === timeline.length;
  const playback: Playback = {
    timeline,
    speed: 1,
    isPlaying: () => !paused && !isAtEnd(),
    toggle() {
      paused = playback.isPlaying();
      if (isAtEnd()) playback.seek(0);
    },
    seek(tick) {
      timeline.seek(tick);
      display.cut(timeline.world);
    },
    tick() {
      if (!playback.isPlaying()) return;
      for (owed += playback.speed; owed >= 1; owed--) if (timeline.advance()) display.tick();
    },
    draw: (fraction) =>
      display.draw(playback.isPlaying() ? Math.min(1, owed + fraction * playback.speed) : 1),
  };
  return playback;
}
