import type { Point } from '../sim/geometry.ts';
import { drawRing } from './figures.ts';
import { createParticles, type Burst } from './particles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Actors } from './motion.ts';
import type { Pen } from './pen.ts';

/** What a timer is kept for. Units go by the ids of their placements. */
export type Moment =
  | `${string} hit`
  | `circuit ${number}`
  | 'start'
  | 'hero-died'
  | 'won'
  | 'boss-woke'
  | 'boss-died'
  | 'exit-opened';

/**
 * Everything that passes: none of it is in the world, and none of it touches the world's randomness.
 * It runs on its own clock, in seconds, which goes on during a hit-pause and after the run has ended.
 */
export interface Effects {
  now(): number;
  /** Whether motion is reduced. Bursts, ripples, flares and shakes then do nothing. */
  isCalm(): boolean;
  mark(moment: Moment): void;
  /** How far an animation that began at a moment has come, from 0 to 1. It is 1 if there was none. */
  progress(moment: Moment, seconds: number): number;
  burst(at: Point, burst: Burst): void;
  ripple(at: Point, radius: number, colour: number, seconds?: number): void;
  flare(at: Point, radius: number, colour: number, seconds?: number): void;
  /** Draws something for a while. */
  linger(seconds: number, draw: (pen: Pen, progress: number) => void): void;
  /** By up to this many art pixels. */
  shake(strength: number): void;
  shakeOffset(): Point;
  advance(seconds: number): void;
  /** What lies on the floor, under the units. */
  drawLingering(pen: Pen): void;
  drawParticles(pen: Pen): void;
}

interface Lingering {
  readonly start: number;
  readonly seconds: number;
  draw(pen: Pen, progress: number): void;
}

const MOST_LINGERING = 40;
const SHAKE_DECAY = 9;
const FAINTEST_SHAKE = 0.2;

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

export function createEffects(isCalm: () => boolean): Effects {
  const particles = createParticles();
  const moments = new Map<Moment, number>();
  let lingering: Lingering[] = [];
  let now = 0;
  let shaking = 0;

  const linger: Effects['linger'] = (seconds, draw) => {
    if (!isCalm()) lingering = [...lingering.slice(1 - MOST_LINGERING), { start: now, seconds, draw }];
  };
  return {
    now: () => now,
    isCalm,
    mark: (moment) => void moments.set(moment, now),
    progress: (moment, seconds) => Math.min(1, (now - (moments.get(moment) ?? -Infinity)) / seconds),
    burst(at, burst) {
      if (!isCalm()) particles.burst(at, burst);
    },
    linger,
    ripple: (at, radius, colour, seconds = 0.4) =>
      linger(seconds, (pen, progress) => drawRing(pen, at, radius * easeOut(progress), colour, 1 - progress)),
    flare: (at, radius, colour, seconds = 0.2) =>
      linger(seconds, (pen, progress) => pen.glow(at, radius, colour, 0.8 * (1 - progress))),
    shake(strength) {
      if (!isCalm()) shaking = Math.max(shaking, strength);
    },
    shakeOffset: () => ({ x: shaking * Math.cos(now * 83), y: shaking * Math.sin(now * 67) }),
    advance(seconds) {
      now += seconds;
      shaking = shaking < FAINTEST_SHAKE ? 0 : shaking * Math.exp(-SHAKE_DECAY * seconds);
      lingering = lingering.filter((effect) => now < effect.start + effect.seconds);
      particles.advance(seconds);
    },
    drawLingering(pen) {
      for (const { start, seconds, draw } of lingering) draw(pen, (now - start) / seconds);
    },
    drawParticles: particles.draw,
  };
}

/** All that a layer needs to draw its part of one frame. The actors are as they stand between two ticks. */
export interface Drawing extends Actors {
  readonly pen: Pen;
  readonly scene: Scene;
  readonly effects: Effects;
}

/** Swings between -1 and 1, or stays at 0 when motion is reduced. */
export function sway({ effects }: Drawing, perSecond: number, phase = 0): number {
  return effects.isCalm() ? 0 : Math.sin(2 * Math.PI * perSecond * effects.now() + phase);
}
