// Reads the skin that a config names, and decides which picture each slot gets.
import { dirname } from 'node:path';
import type { LevelDetails } from '../../game/level/details.ts';
import type { Theme } from '../../game/level/themes.ts';
import { quoted } from '../../game/level/words.ts';
import { validateSkinFile, type SkinFile } from '../../schema/generated/skin.js';
import type { FileTree } from '../files/tree.ts';
import type { FileFacts } from '../lint/file-facts.ts';
import type { JsonPath, Locate } from '../lint/json-syntax.ts';
import { didYouMean } from '../lint/nearest.ts';
import { readJsonFile, type PackFile } from '../pack/file.ts';
import { pathResolver } from '../pack/find-file.ts';
import { readBuiltFrames } from '../preview/built-atlas.ts';
import { PictureReader, type Replacement, type SkinPlan } from './pictures.ts';
import { allSlots, covers, fillIn, precisionOf, type Slot } from './slots.ts';
import { theWayOut } from './the-way-out.ts';

interface LoadedSkin {
  readonly plan?: SkinPlan;
  readonly file?: PackFile;
  /** What is to be reported at the config's own `skin`. */
  readonly ofConfig: Required<Pick<FileFacts, 'paths' | 'refused'>>;
}

export const DESKTOP_SKIN = 'wayout:the-way-out';

const BUILT_IN_PREFIX = 'wayout:';

/** Every device can hold a texture of 4096×4096, and packing leaves some of it unused. */
const MAX_PIXELS = 10_000_000;

function refuseUnknown(key: string, slots: readonly Slot[], reader: PictureReader, at: JsonPath): void {
  // A pack need not name any floor or wall in its manifest.
  if (key.split('/')[0] === 'ground') return;
  const depth = key.split('/').length;
  const known = [...new Set(slots.map(({ name }) => name.split('/', depth).join('/')))];
  const message = `Nothing is drawn under the name ${quoted(key)}.${didYouMean(key, known)}`;
  reader.refuse(at, message, '"wayout skin names" lists the names.');
}

/** The skin's pictures for one theme, or else those for all. */
function replacementsOf(skin: SkinFile, slots: Slot[], reader: PictureReader, theme?: Theme): Replacement[] {
  const pictures = (theme ? skin.themes![theme] : skin.pictures) ?? {};
  const place = theme ? ['themes', theme] : ['pictures'];
  const keys = new Map<Slot, string>();
  for (const key of Object.keys(pictures).sort((a, b) => precisionOf(a) - precisionOf(b))) {
    const covered = slots.filter((slot) => covers(key, slot));
    if (covered.length === 0) refuseUnknown(key, slots, reader, [...place, key]);
    for (const slot of covered) keys.set(slot, key);
  }
  return [...keys].flatMap(([slot, key]): Replacement | [] => {
    const [given, at] = [pictures[key], [...place, key]];
    if (given === null) return { slot, theme };
    const own = typeof given === 'string' ? { image: given } : given;
    const { image = skin.image } = own;
    if (image === undefined) {
      reader.refuse(at, 'This picture names no image.', 'Give "image" here, or once at the top of the skin.');
      return [];
    }
    const spec = { cell: skin.cell, ...own, image: fillIn(image, key, slot) };
    const picture = reader.read(spec, slot, at, 'image' in own ? [...at, 'image'] : ['image']);
    return picture ? { slot, picture, theme } : [];
  });
}

function planOf(skin: SkinFile, levels: readonly LevelDetails[], reader: PictureReader): SkinPlan {
  const groundNames = levels.flatMap(({ floorTile, wallTile }) => [floorTile ?? [], wallTile ?? []].flat());
  const slots = allSlots(readBuiltFrames(), [...new Set(groundNames)]);
  const themes = [undefined, ...(Object.keys(skin.themes ?? {}) as Theme[])];
  const replacements = themes.flatMap((theme) => replacementsOf(skin, slots, reader, theme));
  const distinct = new Map(
    replacements.map(({ picture }) => [JSON.stringify({ ...picture, place: 0 }), picture?.rects ?? []]),
  );
  const pixels = [...distinct.values()].flat().reduce((sum, { width, height }) => sum + width * height, 0);
  if (pixels > MAX_PIXELS) {
    const message = `The pictures hold ${Math.ceil(pixels / 1e6)} million pixels; the limit is ${MAX_PIXELS / 1e6} million.`;
    reader.refuse([], message, 'Use smaller pictures, or fewer frames.');
  }
  return { ...skin, replacements, files: [...reader.files] };
}

/** `project` is the config's folder, and `locate` finds a value in the config. */
export function readSkin(
  tree: FileTree,
  project: string,
  name: string,
  levels: readonly LevelDetails[],
  locate: Locate,
): LoadedSkin {
  const inConfig = { locate: () => locate(['skin']) };
  if (name.startsWith(BUILT_IN_PREFIX)) {
    const reader = new PictureReader(tree, project, project);
    const plan = name === DESKTOP_SKIN ? planOf(theWayOut(), levels, reader) : undefined;
    if (!plan)
      reader.refuse([], `There is no skin ${quoted(name)}.`, `Use "${DESKTOP_SKIN}", or a JSON file.`);
    // All of these would be at one place, and mostly have one cause.
    const paths = reader.pathsIn(inConfig.locate).slice(0, 1);
    const refused = reader.faults.slice(0, 1).map((fault) => ({ ...fault, at: ['skin'] }));
    return { plan, ofConfig: { paths, refused } };
  }

  const found = pathResolver(tree, project)(name);
  const ofConfig = { paths: [{ ...found, ...inConfig }], refused: [] };
  if (!found.path) return { ofConfig };
  const file = readJsonFile(tree, found.path, validateSkinFile, 'skin');
  const reader = new PictureReader(tree, project, dirname(found.path));
  const plan = file.json.value ? planOf(file.json.value, levels, reader) : undefined;
  const paths = reader.pathsIn(file.json.locate);
  return { plan, ofConfig, file: { ...file, paths, refused: reader.faults } };
}
