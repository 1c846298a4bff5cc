// Lines and outlines built of art pixels, so that effects are as crisp as the sprites.
import type { Point } from '../sim/geometry.ts';
import type { Pen } from './pen.ts';

const MOST_DOTS = 96;
/** Narrow enough that, at any angle, only one corner looks like the tip. */
const ARROW_WIDTH = 0.5;

export function distanceBetween(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function directionTo(from: Point, to: Point): Point {
  const length = distanceBetween(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function along(from: Point, direction: Point, distance: number): Point {
  return { x: from.x + direction.x * distance, y: from.y + direction.y * distance };
}

export function drawDot(pen: Pen, { x, y }: Point, side: number, colour: number, alpha: number): void {
  pen.box(x - side / 2, y - side / 2, side, side, colour, alpha);
}

/** A ring of dots, or a share of one, clockwise from the top. */
export function drawRing(
  pen: Pen,
  middle: Point,
  radius: number,
  colour: number,
  alpha: number,
  share = 1,
): void {
  const dots = Math.min(MOST_DOTS, Math.ceil(radius * 4));
  for (let dot = 0; dot < dots * share; dot++) {
    const angle = (2 * Math.PI * dot) / dots;
    const x = middle.x + Math.round(Math.sin(angle) * radius);
    drawDot(pen, { x, y: middle.y - Math.round(Math.cos(angle) * radius) }, 2, colour, alpha);
  }
}

/** Fills the smallest convex shape that holds the corners, a row of art pixels at a time. */
export function fillHull(pen: Pen, corners: readonly Point[], colour: number, alpha: number): void {
  const top = Math.min(...corners.map(({ y }) => y));
  const bottom = Math.max(...corners.map(({ y }) => y));
  const origin = corners[0].x;
  for (let y = top + 0.5; y < bottom; y++) {
    let [left, right] = [Infinity, -Infinity];
    for (const above of corners) {
      for (const below of corners) {
        if (above.y > y || below.y <= y) continue;
        const x = Math.round(above.x - origin + ((below.x - above.x) * (y - above.y)) / (below.y - above.y));
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
    }
    if (right > left) pen.box(origin + left, y - 0.5, right - left, 1, colour, alpha);
  }
}

/** An arrowhead whose base has its middle at `base`. */
export function drawArrow(
  pen: Pen,
  base: Point,
  direction: Point,
  size: number,
  colour: number,
  alpha: number,
): void {
  const across = { x: -direction.y * ARROW_WIDTH, y: direction.x * ARROW_WIDTH };
  const corners = [along(base, direction, size), along(base, across, size), along(base, across, -size)];
  fillHull(pen, corners, colour, alpha);
}
