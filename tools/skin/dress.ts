// Decodes a pack's own pictures, and adds them to the atlas.
import { crop, rgbOf, type Bitmap, type Rect } from '../../game/art/bitmap.ts';
import { ART_CELL, VOID, type Atlas } from '../../game/art/frames.ts';
import { pack } from '../../game/art/pack.ts';
import type { Cut, Skin } from '../../game/art/skin.ts';
import { UserError } from '../files/errors.ts';
import { displayPath } from '../files/paths.ts';
import { DAMAGED_IMAGE } from '../files/png.ts';
import type { FileTree } from '../files/tree.ts';
import { openImage, toBitmap } from '../preview/raster.ts';
import { overhangOf, type Picture, type Replacement, type SkinPlan } from './pictures.ts';

/** A finer skin is played at this size, as the player keeps the map near the hero painted. */
const FINEST_CELL = 64;

const BUILT_IN = 'built-in';

/** The pixels of one frame, without their clear margin, and where those lay in it. */
interface Part {
  readonly bitmap: Bitmap;
  readonly kept: Rect;
}

function boundsOf({ width, height, pixels }: Bitmap): Rect {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (pixels[at * 4 + 3] === 0) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  return right === 0
    ? { x: 0, y: 0, width: 1, height: 1 }
    : { x: left, y: top, width: right - left, height: bottom - top };
}

function partOf(image: Bitmap, rect: Rect, { mirror, tint }: Picture, isSheet: boolean): Part {
  const whole = crop(image, rect);
  const { width, height, pixels } = whole;
  if (mirror) for (let y = 0; y < height; y++) new Int32Array(pixels.buffer, y * width * 4, width).reverse();
  if (tint) {
    const shares = [16, 8, 0].map((shift) => ((rgbOf(tint) >> shift) & 255) / 255);
    for (let at = 0; at < pixels.length; at++) pixels[at] *= shares[at % 4] ?? 1;
  }
  const kept = isSheet ? { x: 0, y: 0, width, height } : boundsOf(whole);
  return { bitmap: crop(whole, kept), kept };
}

const keyOf = ({ slot, picture }: Replacement, rect: Rect): string =>
  JSON.stringify([picture?.path, rect, picture?.mirror, picture?.tint, slot.stance === 'sheet']);

/** One image is in memory at a time. */
async function readParts(tree: FileTree, replacements: readonly Replacement[]): Promise<Map<string, Part>> {
  const parts = new Map<string, Part>();
  for (const path of new Set(replacements.flatMap(({ picture }) => picture?.path ?? []))) {
    const image = await toBitmap(await openImage(tree.read(path))).catch((): never => {
      throw new UserError(`The image ${displayPath(path)} ${DAMAGED_IMAGE}. Save it again as a PNG.`, 1);
    });
    for (const replacement of replacements) {
      const { slot, picture } = replacement;
      if (picture?.path !== path) continue;
      for (const rect of picture.rects) {
        const key = keyOf(replacement, rect);
        if (!parts.has(key)) parts.set(key, partOf(image, rect, picture, slot.stance === 'sheet'));
      }
    }
  }
  return parts;
}

/** What belongs to our own floor is left off a pack's, unless its skin asks for it. */
function withEffects(plan: SkinPlan, { frames }: Atlas): Pick<Skin, 'faces' | 'shadows' | 'light' | 'cuts'> {
  const floors = plan.replacements.filter(({ slot }) => slot.name === 'floor');
  const { faces = true, shadows = floors.length === 0, light = floors.length === 0 } = plan;
  const hasOwnFloor = (owner: string): boolean => floors.some(({ theme = owner }) => theme === owner);
  const hidden = Object.keys(frames).filter((frame) => {
    const [first, second] = frame.split('/');
    return first === 'shadow' ? !shadows : second === 'detail' && hasOwnFloor(first);
  });
  return { faces, shadows, light, cuts: Object.fromEntries(hidden.map((frame) => [frame, []])) };
}

export async function dress(plain: Atlas, plan: SkinPlan, tree: FileTree): Promise<Atlas> {
  const { replacements } = plan;
  const parts = await readParts(tree, replacements);
  const packed = pack([
    [BUILT_IN, plain],
    ...[...parts].map(([key, part]): [string, Bitmap] => [key, part.bitmap]),
  ]);
  const corner = packed.frames[BUILT_IN];
  const frames: Record<string, Rect> = {};
  for (const [name, rect] of Object.entries(plain.frames))
    frames[name] = { ...rect, x: rect.x + corner.x, y: rect.y + corner.y };

  const effects = withEffects(plan, plain);
  const cuts = { ...effects.cuts };
  const themes: Record<string, typeof cuts> = {};
  let [finest, overhang] = [ART_CELL, 0];
  for (const replacement of replacements) {
    const { slot, picture, theme } = replacement;
    if (slot.name.startsWith('shadow/') && !effects.shadows) continue;
    const own = (picture?.rects ?? []).map((rect): Cut => {
      const [key, { x, y, width, height }] = [keyOf(replacement, rect), picture!.place];
      const { kept } = parts.get(key)!;
      const [across, down] = [width / rect.width, height / rect.height];
      const place = {
        x: x + kept.x * across,
        y: y + kept.y * down,
        width: kept.width * across,
        height: kept.height * down,
      };
      finest = Math.max(finest, Math.round(ART_CELL / across));
      overhang = Math.max(overhang, overhangOf(place, slot));
      return { source: packed.frames[key], place };
    });
    for (const frame of slot.frames) {
      (theme ? (themes[theme] ??= {}) : cuts)[frame] = own;
      // A tile's own picture has no built-in frame to give it a size.
      if (slot.name.startsWith('own/')) frames[frame] = { x: 0, y: 0, ...slot.box };
    }
  }
  const skin: Skin = {
    ...effects,
    cuts,
    themes,
    cell: Math.min(FINEST_CELL, Math.max(ART_CELL, plan.cell ?? finest)),
    previewCell: Math.max(ART_CELL, plan.cell ?? ART_CELL),
    background: plan.background ? rgbOf(plan.background) : VOID,
    // The boxes themselves reach into the next cell.
    overhang: overhang + 1,
  };
  return { ...packed, frames, skin };
}
