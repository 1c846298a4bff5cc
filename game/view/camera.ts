import type { Rect, Size } from '../art/bitmap.ts';
import { ART_CELL } from '../art/frames.ts';
import { isBossAwake } from '../mechanics/boss/play.ts';
import type { Point } from '../sim/geometry.ts';
import type { World } from '../sim/world.ts';
import { clamp, mixPoints, pointToArt } from './space.ts';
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
/** As a share of the clear part of the view. */
const MOST_LEAD = 0.22;
/** The hero stands in the middle of the view, unless that is further than this share from that of the clear part. */
const MOST_OFF_CENTRE = 0.1;
/** From the hero's middle to the nearest panel or control. */
const ELBOW_ROOM = 1.25 * ART_CELL;

function eachWay(along: (axis: 'x' | 'y', size: 'width' | 'height') => number): Point {
  return { x: along('x', 'width'), y: along('y', 'height') };
}

/**
 * Keeps the hero in the clear part of the view, and that part inside the map. The map's edge therefore comes
 * out from under the panels and the thumbs. A map that fits is centred.
 */
function confine(centre: Point, hero: Point, map: Size, view: Viewport): Point {
  return eachWay((axis, size) => {
    const length = map[size] * ART_CELL;
    // The edges of the clear part, from the middle of the view.
    const first = view.clear[axis] - view[size] / 2;
    const last = first + view.clear[size];
    if (length <= last - first) return clamp(length / 2, length - last, -first);
    const room = Math.min(ELBOW_ROOM, (last - first) / 2);
    const onHero = clamp(centre[axis], hero[axis] - last + room, hero[axis] - first - room);
    return clamp(onHero, -first, length - last);
  });
}

/** Where the middle of the view belongs when the camera looks at a place. */
function aimAt(place: Point, hero: Point, map: Size, view: Viewport): Point {
  const centre = eachWay((axis, size) => {
    const offCentre = view[size] / 2 - (view.clear[axis] + view.clear[size] / 2);
    const allowed = view.clear[size] * MOST_OFF_CENTRE;
    return place[axis] + offCentre - clamp(offCentre, -allowed, allowed);
  });
  return confine(centre, hero, map, view);
}

export function cameraOn(world: World, view: Viewport): Camera {
  const hero = pointToArt(world.hero);
  const centre = aimAt(hero, hero, world.level, view);
  return { centre, previous: centre, hero, lead: { x: 0, y: 0 } };
}

function wantedLead(from: Point, hero: Point, world: World, { clear }: Viewport): Point {
  const boss = isBossAwake(world.boss) ? pointToArt(world.boss) : hero;
  return eachWay((axis, size) => {
    const lead = (hero[axis] - from[axis]) * LEAD_TICKS + (boss[axis] - hero[axis]) * BOSS_PULL;
    return clamp(lead, -clear[size] * MOST_LEAD, clear[size] * MOST_LEAD);
  });
}

/** The camera one tick later. */
export function follow(camera: Camera, world: World, view: Viewport): Camera {
  const hero = pointToArt(world.hero);
  const lead = mixPoints(camera.lead, wantedLead(camera.hero, hero, world, view), LEAD_EASE);
  const target = aimAt({ x: hero.x + lead.x, y: hero.y + lead.y }, hero, world.level, view);
  return { centre: mixPoints(camera.centre, target, EASE), previous: camera.centre, hero, lead };
}

/**
 * What is seen between two ticks, with its corner on a canvas pixel. The corner is rounded by its distance
 * from the hero: if each were rounded alone, a running hero would tremble by a pixel.
 */
export function sightOf(camera: Camera, fraction: number, hero: Point, map: Size, view: Viewport): Rect {
  const { zoom, width, height } = view;
  const centre = confine(mixPoints(camera.previous, camera.centre, fraction), hero, map, view);
  const corner = eachWay((axis, size) => {
    const start = (centre[axis] - view[size] / 2) * zoom;
    const isGliding = Math.abs(camera.centre[axis] - camera.previous[axis]) * zoom > 1;
    const anchor = isGliding ? hero[axis] * zoom : 0;
    return (Math.round(anchor) + Math.round(start - anchor)) / zoom;
  });
  return { ...corner, width, height };
}
