import { PALETTE } from '../art/palette.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Point } from '../sim/geometry.ts';
import { TICKS_PER_SECOND, type HeroId } from '../sim/tuning.ts';
import { drawRing } from './figures.ts';
import { Particles, type Burst } from './particles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Actors } from './motion.ts';
import type { Pen } from './pen.ts';

/** For each hero's shots and ability: a main colour and a paler one. */
export const HERO_COLOURS: Record<HeroId, readonly [main: number, pale: number]> = {
  wizard: [PALETTE.B, PALETTE.c],
  penguin: [PALETTE.c, PALETTE.w],
  elf: [PALETTE.g, PALETTE.G],
  shiggy: [PALETTE.P, PALETTE.i],
  wolf: [PALETTE.O, PALETTE.y],
};

/** What a timer is kept for. Units go by the ids of their placements. */
type Moment = `${string} hit` | `circuit ${number}` | 'start' | GameEvent['type'];

/** What is seen at one place. */
export interface Effect {
  readonly mark?: Moment;
  /** By up to this many art pixels. */
  readonly shake?: number;
  readonly burst?: Burst;
  readonly ripple?: readonly [radius: number, colour: number, seconds?: number];
  readonly flare?: readonly [radius: number, colour: number, seconds?: number];
}

interface Lingering {
  readonly start: number;
  readonly seconds: number;
  draw(pen: Pen, progress: number): void;
}

/** An ability or a beacon fades for this long as it runs out. */
export const FADE_TICKS = TICKS_PER_SECOND / 2;

const MOST_LINGERING = 40;
const SHAKE_DECAY = 9;
const FAINTEST_SHAKE = 0.2;

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

/**
 * Everything that passes: none of it is in the world, and none of it touches the world's randomness.
 * It runs on its own clock, in seconds, which goes on during a hit-pause and after the run has ended.
 */
export class Effects {
  now = 0;
  readonly particles = new Particles();
  /** Whether motion is reduced. Bursts, shakes and whatever would linger then do nothing. */
  readonly isCalm: () => boolean;
  readonly #moments = new Map<Moment, number>();
  #lingering: Lingering[] = [];
  #shaking = 0;

  constructor(isCalm: () => boolean) {
    this.isCalm = isCalm;
  }

  mark(moment: Moment): void {
    this.#moments.set(moment, this.now);
  }

  /** How far an animation that began at a moment has come, from 0 to 1. It is 1 if there was none. */
  progress(moment: Moment, seconds: number): number {
    return Math.min(1, (this.now - (this.#moments.get(moment) ?? -Infinity)) / seconds);
  }

  show(at: Point, { mark, shake = 0, burst, ripple, flare }: Effect): void {
    if (mark) this.mark(mark);
    if (this.isCalm()) return;
    this.#shaking = Math.max(this.#shaking, shake);
    if (burst) this.particles.burst(at, burst);
    if (ripple) {
      const [radius, colour, seconds = 0.4] = ripple;
      this.linger(seconds, (pen, progress) =>
        drawRing(pen, at, radius * easeOut(progress), colour, 1 - progress),
      );
    }
    if (flare) {
      const [radius, colour, seconds = 0.2] = flare;
      this.linger(seconds, (pen, progress) => pen.glow(at, radius, colour, 0.8 * (1 - progress)));
    }
  }

  /** Draws something for a while, on the floor under the units. */
  linger(seconds: number, draw: Lingering['draw']): void {
    if (this.isCalm()) return;
    this.#lingering = [...this.#lingering.slice(1 - MOST_LINGERING), { start: this.now, seconds, draw }];
  }

  shakeOffset(): Point {
    return { x: this.#shaking * Math.cos(this.now * 83), y: this.#shaking * Math.sin(this.now * 67) };
  }

  advance(seconds: number): void {
    this.now += seconds;
    this.#shaking = this.#shaking < FAINTEST_SHAKE ? 0 : this.#shaking * Math.exp(-SHAKE_DECAY * seconds);
    this.#lingering = this.#lingering.filter((effect) => this.now < effect.start + effect.seconds);
    this.particles.advance(seconds);
  }

  drawLingering(pen: Pen): void {
    for (const { start, seconds, draw } of this.#lingering) draw(pen, (this.now - start) / seconds);
  }
}

/** All that a layer needs to draw its part of one frame. The actors are as they stand between two ticks. */
export interface Drawing extends Actors {
  readonly pen: Pen;
  readonly scene: Scene;
  readonly effects: Effects;
}

/** Swings between -1 and 1, or stays at 0 when motion is reduced. */
export function sway({ effects }: Drawing, perSecond: number, phase = 0): number {
  return effects.isCalm() ? 0 : Math.sin(2 * Math.PI * perSecond * effects.now + phase);
}
