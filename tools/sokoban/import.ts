// Writes a Sokoban collection as a pack, with a config and tiles of its own.
import { join, parse } from 'node:path';
import { CONFIG_NAME, DEFAULT_PACK, MANIFEST_NAME } from '../../game/level/file-names.ts';
import { FILE_LIMIT_IN_WORDS } from '../../game/level/limits.ts';
import type { ManifestLevel } from '../../schema/generated/manifest.js';
import type { TilesFile } from '../../schema/generated/tiles.js';
import { levelName } from '../edit/level-file.ts';
import { UserError } from '../files/errors.ts';
import { displayPath } from '../files/paths.ts';
import { disk, readText } from '../files/tree.ts';
import { jsonText, writeAtomic } from '../files/write.ts';
import { REPLACEMENT_CHARACTER } from '../lint/decode.ts';
import { readCollection, type Collection } from './collection.ts';

export const SOKOBAN_FILE = /\.(xsb|sok|txt)$/i;

const TILES_NAME = 'tiles.json';

const TILES: TilesFile = {
  version: 1,
  mode: 'replace',
  tiles: [
    { glyph: '#', role: 'wall' },
    { glyph: ' ', role: 'floor' },
    { glyph: '@', role: 'start' },
    { glyph: '+', role: 'start', on: 'socket', name: 'start on a socket' },
    { glyph: '$', role: 'block', description: 'Pushed one cell at a time, and never pulled.' },
    { glyph: '*', role: 'block', on: 'socket', name: 'block on a socket' },
    { glyph: '.', role: 'socket', description: 'The level is won when each holds a block.' },
  ],
};

interface CollectionOptions {
  readonly out: string;
  readonly force?: boolean;
  /** For puzzles that the file credits to nobody. */
  readonly author?: string;
}

interface Imported {
  readonly count: number;
  /** One message for each puzzle that is left out. */
  readonly faults: string[];
  /** What else the author should know. */
  readonly notes: string[];
}

/** By their paths in the pack's project. */
function filesOf({ puzzles, notes, author, title }: Collection, name: string): Record<string, string> {
  const files: Record<string, string> = {};
  const levels = puzzles.flatMap((puzzle, index): ManifestLevel | [] => {
    if (puzzle.fault) return [];
    const id = `${levelName(name).toLowerCase()}_${String(index + 1).padStart(String(puzzles.length).length, '0')}`;
    files[join(DEFAULT_PACK, `${id}.txt`)] = `${puzzle.rows.join('\n')}\n`;
    return {
      id,
      file: `${id}.txt`,
      title: (puzzle.title ?? String(index + 1)).replace(/^#?(\d+)$/, 'Level $1'),
      tagline: puzzle.notes || undefined,
      author: puzzle.author || author,
    };
  });
  const description = [author && `By ${author}.`, notes].filter(Boolean).join(' ') || undefined;
  return {
    ...files,
    [join(DEFAULT_PACK, MANIFEST_NAME)]: jsonText({ version: 1, title: title ?? name, description, levels }),
    [TILES_NAME]: jsonText(TILES),
    [CONFIG_NAME]: jsonText({ version: 1, tiles: TILES_NAME }),
  };
}

/** Nothing is written unless all of it can be. */
export function importCollection(path: string, { out, force, author }: CollectionOptions): Imported {
  const [file, content] = [displayPath(path), readText(disk, path)];
  if (!content) throw new UserError(`${file} is larger than the limit of ${FILE_LIMIT_IN_WORDS}.`, 1);
  const found = readCollection(content.text);
  const collection = { ...found, author: found.author || author };
  const sound = found.puzzles.filter(({ fault }) => !fault);
  const faults = found.puzzles.flatMap(({ fault }) =>
    fault ? `${file}:${fault.line}: ${fault.message} The puzzle is left out.` : [],
  );
  if (sound.length === 0) throw new UserError(faults[0] ?? `${file} holds no Sokoban board.`, 1);

  const files = Object.entries(filesOf(collection, parse(path).name)).map(([name, text]) => [
    join(out, name),
    text,
  ]);
  for (const [target, text] of force ? [] : files)
    if (disk.stat(target) && readText(disk, target)?.text !== text)
      throw new UserError(
        `${displayPath(target)} is already there, and differs. Give a new folder, or add --force.`,
        1,
      );
  for (const [target, text] of files) writeAtomic(target, text);

  const notes: string[] = [];
  if (content.text.includes(REPLACEMENT_CHARACTER))
    notes.push(`${file} is not UTF-8, so some letters are lost. Save it as UTF-8, and add --force.`);
  if (![collection, ...sound].some((each) => each.author))
    notes.push(`${file} names no author. To credit one, add --author NAME and --force.`);
  return { count: sound.length, faults, notes };
}
