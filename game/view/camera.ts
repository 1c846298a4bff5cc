import { ART_CELL } from '../art/frames.ts';
import { isBossAwake } from '../mechanics/boss/play.ts';
import type { Point } from '../sim/geometry.ts';
import type { World } from '../sim/world.ts';
import { clamp, mixPoints, pointToArt, type Rect, type Size } from './space.ts';
import type { Viewport } from './viewport.ts';

/** Moves once a tick, like the units, so that both are interpolated alike. */
export interface Camera {
  /** The middle of the view, at the last tick and the one before. */
  readonly centre: Point;
  readonly previous: Point;
  readonly hero: Point;
  /** From the hero to where the camera wants to be. */
  readonly lead: Point;
}

/** The share of the way that is made up in each tick. */
const EASE = 0.14;
const LEAD_EASE = 0.06;

/** It looks to where the hero will be in this many ticks. Easing takes back about half of that. */
const LEAD_TICKS = 13;
/** In a boss fight it also leans this share of the way to the boss. */
const BOSS_PULL = 0.3;
/** As a share of the view. */
const MOST_LEAD = 0.22;

/** Keeps the view inside the map, or centres a map that is smaller. */
function confine(centre: Point, map: Size, view: Size): Point {
  const along = (middle: number, length: number, seen: number): number =>
    length <= seen ? length / 2 : clamp(middle, seen / 2, length - seen / 2);
  return {
    x: along(centre.x, map.width * ART_CELL, view.width),
    y: along(centre.y, map.height * ART_CELL, view.height),
  };
}

export function cameraOn(world: World, view: Size): Camera {
  const hero = pointToArt(world.hero);
  const centre = confine(hero, world.level, view);
  return { centre, previous: centre, hero, lead: { x: 0, y: 0 } };
}

function wantedLead(from: Point, hero: Point, world: World, view: Size): Point {
  const boss = isBossAwake(world.boss) ? pointToArt(world.boss) : hero;
  const along = (axis: 'x' | 'y', seen: number): number => {
    const lead = (hero[axis] - from[axis]) * LEAD_TICKS + (boss[axis] - hero[axis]) * BOSS_PULL;
    return clamp(lead, -seen * MOST_LEAD, seen * MOST_LEAD);
  };
  return { x: along('x', view.width), y: along('y', view.height) };
}

/** The camera one tick later. */
export function follow(camera: Camera, world: World, view: Size): Camera {
  const hero = pointToArt(world.hero);
  const lead = mixPoints(camera.lead, wantedLead(camera.hero, hero, world, view), LEAD_EASE);
  const target = confine({ x: hero.x + lead.x, y: hero.y + lead.y }, world.level, view);
  return { centre: mixPoints(camera.centre, target, EASE), previous: camera.centre, hero, lead };
}

/**
 * What is seen between two ticks, with its corner on a canvas pixel. The corner is rounded by its distance
 * from the hero: if each were rounded alone, a running hero would tremble by a pixel.
 */
export function sightOf(camera: Camera, fraction: number, hero: Point, map: Size, view: Viewport): Rect {
  const { zoom, width, height } = view;
  const centre = confine(mixPoints(camera.previous, camera.centre, fraction), map, view);
  const corner = (axis: 'x' | 'y', seen: number): number => {
    const start = (centre[axis] - seen / 2) * zoom;
    const isGliding = Math.abs(camera.centre[axis] - camera.previous[axis]) * zoom > 1;
    const anchor = isGliding ? hero[axis] * zoom : 0;
    return (Math.round(anchor) + Math.round(start - anchor)) / zoom;
  };
  return { x: corner('x', width), y: corner('y', height), width, height };
}
