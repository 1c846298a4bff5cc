// What a skin can replace, and which of its names stands for each. The slots follow from the atlas's frames,
// so a new mechanic's art can be replaced with no change here.
import type { Rect } from '../../game/art/bitmap.ts';
import { ART_CELL, FACE_HEIGHT } from '../../game/art/frames.ts';
import { groundFrame, standingFrame, WALL_SIDES } from '../../game/art/skin.ts';
import { remembered } from '../../game/level/collections.ts';
import { THEMES } from '../../game/level/themes.ts';
import { sortedByName } from '../files/paths.ts';

export interface Slot {
  /** As a skin names it, such as `hero/wolf/left`. */
  readonly name: string;
  /** The frames that it replaces: those of every theme, and of every step of an animation. */
  readonly frames: string[];
  /** The size in art pixels that the game lays it out at. */
  readonly box: Pick<Rect, 'width' | 'height'>;
  /** A sheet is repeated over the ground. Any other picture stands on its box's lower edge, or floats in its middle. */
  readonly stance: 'sheet' | 'standing' | 'floating';
}

export const CELL_BOX = { width: ART_CELL, height: ART_CELL };

const SHEETS: Record<string, Pick<Slot, 'name' | 'box'> | undefined> = {
  floor: { name: 'floor', box: CELL_BOX },
  top: { name: 'wall-top', box: CELL_BOX },
  face: { name: 'wall-face', box: { width: ART_CELL, height: FACE_HEIGHT } },
};

const FLOATING = /^(badge|detail|marker|shadow|shot)\b/;
const THEME = new RegExp(`^(${THEMES.join('|')})/`);

/** A walk's steps are numbered from 0. A flame's first frame has no number, and its others are numbered from 1. */
function withoutStep(frame: string, frames: Readonly<Record<string, Rect>>): string {
  const stem = frame.replace(/\/\d+$/, '');
  return stem in frames || `${stem}/0` in frames ? stem : frame;
}

/** The slots that have built-in art. */
export function slotsOf(frames: Readonly<Record<string, Rect>>): Slot[] {
  const slots = new Map<string, Slot>();
  for (const frame of sortedByName(Object.keys(frames), String)) {
    const plain = withoutStep(frame, frames).replace(THEME, '');
    const { name, box } = SHEETS[plain] ?? { name: plain, box: frames[frame] };
    const stance = SHEETS[plain] ? 'sheet' : FLOATING.test(name) ? 'floating' : 'standing';
    remembered(slots, name, (): Slot => ({ name, box, stance, frames: [] })).frames.push(frame);
  }
  return [...slots.values()];
}

/** With those that only a skin fills: walls by their neighbours, units at rest, and what a manifest names. */
export function allSlots(frames: Readonly<Record<string, Rect>>, groundNames: readonly string[]): Slot[] {
  const slots = slotsOf(frames);
  const walls = WALL_SIDES.map((sides): Slot => {
    const name = `wall/${sides}`;
    return { name, frames: THEMES.map((theme) => `${theme}/${name}`), box: CELL_BOX, stance: 'standing' };
  });
  const standing = slots
    .filter(({ frames: [first], stance }) => first.endsWith('/0') && stance === 'standing')
    .map((slot) => ({ ...slot, name: standingFrame(slot.name), frames: [standingFrame(slot.frames[0])] }));
  const named = groundNames
    .map(groundFrame)
    .map((name): Slot => ({ name, frames: [name], box: CELL_BOX, stance: 'sheet' }));
  return [...slots, ...walls, ...standing, ...named];
}

const PLACEHOLDER = /\{[^{}/]*\}/g;

const isPlaceholder = (part: string): boolean => part.replace(PLACEHOLDER, '') === '' && part !== '';

/** Of two names that cover a slot, the one with more fixed parts counts. */
export function precisionOf(key: string): number {
  return key.split('/').filter((part) => !isPlaceholder(part)).length;
}

export function covers(key: string, { name }: Slot): boolean {
  const parts = name.split('/');
  return key
    .split('/')
    .every((part, index) => (isPlaceholder(part) ? index < parts.length : part === parts[index]));
}

/** A path with its placeholders filled in. Those that the key lacks take the parts of the slot's name that follow it. */
export function fillIn(path: string, key: string, { name }: Slot): string {
  const parts = name.split('/');
  const keyParts = key.split('/');
  const names = [
    ...keyParts,
    ...new Set(path.match(PLACEHOLDER)?.filter((found) => !keyParts.includes(found))),
  ];
  return path.replace(PLACEHOLDER, (found) => parts[names.indexOf(found)] ?? found);
}
