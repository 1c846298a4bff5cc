import type { Point } from '../sim/geometry.ts';
import { drawDot } from './figures.ts';
import type { Pen } from './pen.ts';

/** A puff of particles. Distances are in art pixels, and each particle gets a random share of the most. */
export interface Burst {
  readonly count: number;
  readonly colours: readonly number[];
  /** A second. */
  readonly speed: number;
  readonly seconds: number;
  readonly size?: number;
  /** How far from the middle they may start. */
  readonly scatter?: number;
  /** Pulls them down the screen; below 0 they rise. */
  readonly gravity?: number;
}

interface Particle extends Point {
  dx: number;
  dy: number;
  age: number;
  readonly seconds: number;
  readonly size: number;
  readonly gravity: number;
  readonly colour: number;
}

const MOST_PARTICLES = 400;
const DRAG = 4;

const between = (low: number, high: number): number => low + Math.random() * (high - low);

function launch(at: Point, burst: Burst, index: number): Particle {
  const { colours, size = 2, scatter = 0, gravity = 0 } = burst;
  const angle = between(0, 2 * Math.PI);
  const speed = burst.speed * between(0.3, 1);
  return {
    x: at.x + between(-scatter, scatter),
    y: at.y + between(-scatter, scatter),
    dx: Math.cos(angle) * speed,
    dy: Math.sin(angle) * speed,
    age: 0,
    seconds: burst.seconds * between(0.5, 1),
    size: size * between(0.6, 1),
    gravity,
    colour: colours[Math.floor(index + between(0, colours.length)) % colours.length],
  };
}

export class Particles {
  #particles: Particle[] = [];

  burst(at: Point, burst: Burst): void {
    for (let index = 0; index < burst.count; index++) this.#particles.push(launch(at, burst, index));
    this.#particles.splice(0, this.#particles.length - MOST_PARTICLES);
  }

  advance(seconds: number): void {
    const kept = Math.exp(-DRAG * seconds);
    for (const particle of this.#particles) {
      particle.age += seconds;
      particle.dx *= kept;
      particle.dy = particle.dy * kept + particle.gravity * seconds;
      particle.x += particle.dx * seconds;
      particle.y += particle.dy * seconds;
    }
    this.#particles = this.#particles.filter((particle) => particle.age < particle.seconds);
  }

  draw(pen: Pen): void {
    for (const particle of this.#particles) {
      const left = 1 - particle.age / particle.seconds;
      drawDot(pen, particle, Math.ceil(particle.size * left), particle.colour, 3 * left);
    }
  }
}
