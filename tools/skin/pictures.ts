// Finds the pixels that a picture in a skin or a registry means, and where they are drawn, without decoding them.
import type { Rect, Size } from '../../game/art/bitmap.ts';
import { ART_CELL } from '../../game/art/frames.ts';
import { remembered } from '../../game/level/collections.ts';
import { FILE_LIMIT_IN_WORDS } from '../../game/level/limits.ts';
import { quoted } from '../../game/level/words.ts';
import type { SkinFile, SkinPicture } from '../../schema/generated/skin.js';
import { sizeOfPng } from '../files/png.ts';
import { readBytes, type FileTree } from '../files/tree.ts';
import type { ListedPath, Refusal } from '../lint/file-facts.ts';
import type { JsonPath, Locate } from '../lint/json-syntax.ts';
import { pathResolver, placeOfPath, type Resolved } from '../pack/find-file.ts';
import type { Slot } from './slots.ts';

export type PictureSpec = Exclude<SkinPicture, string | null>;

export interface Picture extends Pick<PictureSpec, 'mirror' | 'tint'> {
  readonly path: string;
  /** One for each frame. */
  readonly rects: readonly Rect[];
  /** In art pixels, from the corner of the slot's box. */
  readonly place: Rect;
}

/** A picture for a slot. Without one, nothing is drawn there. */
export interface Replacement {
  readonly slot: Slot;
  readonly picture?: Picture;
  readonly theme?: string;
}

/** A skin's settings, and all its pictures. */
export interface SkinPlan extends Omit<SkinFile, 'pictures' | 'themes'> {
  readonly replacements: readonly Replacement[];
  /** What to watch for changes. */
  readonly files?: readonly string[];
}

const MAX_SHEET_CELLS = 8;
/** The editor repaints no further than this from a change. */
const MAX_OVERHANG_CELLS = 4;

/** Or else why it cannot be used, as the end of a sentence about it. */
function sizeOfImage(tree: FileTree, path: string): Size | string {
  const content = readBytes(tree, path);
  return content ? sizeOfPng(Buffer.from(content)) : `is larger than ${FILE_LIMIT_IN_WORDS}`;
}

function placeOf({ width, height }: Size, { cell, fit, offset = [0, 0] }: PictureSpec, slot: Slot): Rect {
  const { box, stance } = slot;
  const scale = fit ? ART_CELL / Math.max(width, height) : cell ? ART_CELL / cell : box.width / width;
  if (stance === 'sheet') {
    const inCells = (side: number): number => Math.max(1, Math.round((side * scale) / ART_CELL)) * ART_CELL;
    const down = box.height < ART_CELL ? box.height : inCells(height);
    return { x: 0, y: 0, width: inCells(width), height: down };
  }
  // In the picture's own pixels, so that they stay whole where it is drawn at its own size.
  const spare = { x: box.width / scale - width, y: box.height / scale - height };
  const half = (length: number): number => Math.floor(length / 2 + 1e-6);
  const x = half(spare.x) + offset[0];
  const y = (stance === 'floating' ? half(spare.y) : spare.y) + offset[1];
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

/** How many cells a picture reaches past its box. */
export function overhangOf({ x, y, width, height }: Rect, { box, stance }: Slot): number {
  if (stance === 'sheet') return 0;
  return Math.ceil(Math.max(0, -x, -y, x + width - box.width, y + height - box.height) / ART_CELL);
}

/** Reads the pictures that one JSON file names, and notes what is wrong with them. */
export class PictureReader {
  readonly faults: Refusal[] = [];
  /** Every image that was asked for, there or not. */
  readonly files = new Set<string>();
  private readonly paths: (Resolved & { readonly at: JsonPath })[] = [];
  private readonly sizes = new Map<string, Size | string>();
  private readonly told = new Set<string>();
  private readonly resolve: (typed: string) => Resolved;
  private readonly tree: FileTree;
  private readonly folder: string;

  /** Paths are relative to `folder`, and must lie in `root`. */
  constructor(tree: FileTree, root: string, folder: string) {
    this.tree = tree;
    this.folder = folder;
    this.resolve = pathResolver(tree, root, folder);
  }

  /** The paths that are not as they should be, at their places in the file. */
  pathsIn(locate: Locate): ListedPath[] {
    return this.paths.map((path) => ({ ...path, locate: () => locate(path.at) }));
  }

  /** One entry stands for many slots, and is reported for the first that fails. */
  private isFirstAt(at: JsonPath): boolean {
    return this.told.size < this.told.add(JSON.stringify(at)).size;
  }

  refuse(at: JsonPath, message: string, help: string): undefined {
    if (this.isFirstAt(at)) this.faults.push({ at, message, help });
    return undefined;
  }

  /** `at` is where the picture is typed, and `imageAt` where its path is. */
  read(
    spec: PictureSpec & { image: string },
    slot: Slot,
    at: JsonPath,
    imageAt = [...at, 'image'],
  ): Picture | undefined {
    const resolved = this.resolve(spec.image);
    const { path } = resolved;
    if (resolved.is !== 'found' && this.isFirstAt(imageAt)) this.paths.push({ ...resolved, at: imageAt });
    for (const file of placeOfPath(this.folder, resolved)) this.files.add(file);
    if (!path) return undefined;
    const size = remembered(this.sizes, path, () => sizeOfImage(this.tree, path));
    const image = `The image ${quoted(spec.image)}`;
    if (typeof size === 'string')
      return this.refuse(imageAt, `${image} ${size}.`, 'Save it again as a PNG within the limits.');

    const { frames = 1, mirror, tint } = spec;
    const sized = `${image} is ${size.width}×${size.height} pixels`;
    const [x, y, width, height] = spec.rect ?? [0, 0, size.width / frames, size.height];
    if (!Number.isInteger(width)) {
      const help = 'Frames and variants stand side by side, and are all as wide.';
      return this.refuse(imageAt, `${sized}, which cannot be cut into ${frames} equal pictures.`, help);
    }
    const help = 'A rectangle is x, y, width and height, in pixels from the upper left corner.';
    if (width * height === 0) return this.refuse([...at, 'rect'], 'This rectangle is empty.', help);
    const end = { x: x + width * frames, y: y + height };
    if (end.x > size.width || end.y > size.height) {
      const what =
        frames > 1 ? `the ${frames} pictures that start with this rectangle end` : 'this rectangle ends';
      const message = `${sized}, but ${what} off the sheet, at ${end.x}, ${end.y}.`;
      return this.refuse([...at, 'rect'], message, help);
    }

    const place = placeOf({ width, height }, spec, slot);
    const cells = [place.width, place.height].map((side) => Math.ceil(side / ART_CELL));
    if (Math.max(...cells) > MAX_SHEET_CELLS || overhangOf(place, slot) > MAX_OVERHANG_CELLS) {
      const limit = `A picture may cover ${MAX_SHEET_CELLS} cells a side, and reach ${MAX_OVERHANG_CELLS} past its place.`;
      const advice = 'If the image is a sheet or a strip, give "rect" or "frames".';
      const message = `This picture would be drawn ${cells.join('×')} cells large.`;
      return this.refuse(at, message, `${limit} ${advice}`);
    }
    const rects = Array.from({ length: frames }, (_, index) => ({ x: x + index * width, y, width, height }));
    return { path, rects, place, mirror, tint };
  }
}
