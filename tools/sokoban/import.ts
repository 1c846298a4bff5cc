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
import { readCollection, type Collection, type Puzzle } from './collection.ts';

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

export interface CollectionOptions {
  readonly out: string;
  readonly force?: boolean;
  /** For puzzles that the file credits to nobody. */
  readonly author?: string;
}

export interface ImportedCollection {
  readonly count: number;
  readonly hasAuthors: boolean;
  /** Whether some letters could not be read, as in a file from an old Windows. */
  readonly isGarbled: boolean;
  /** One message for each puzzle that is left out. */
  readonly faults: string[];
}

function entryOf({ title, author, notes }: Puzzle, id: string, number: number): ManifestLevel {
  const isNamed = title !== undefined && !/^#?\d+$/.test(title);
  return {
    id,
    file: `${id}.txt`,
    title: isNamed ? title : `Level ${title?.replace('#', '') ?? number}`,
    tagline: notes || undefined,
    author,
  };
}

function filesOf({ puzzles, notes, ...credit }: Collection, name: string): Map<string, string> {
  const maps = new Map<string, string>();
  const levels = puzzles.flatMap((puzzle, index) => {
    if (puzzle.fault) return [];
    const id = `${levelName(name).toLowerCase()}_${String(index + 1).padStart(String(puzzles.length).length, '0')}`;
    const entry = entryOf({ ...puzzle, author: puzzle.author || credit.author }, id, index + 1);
    maps.set(join(DEFAULT_PACK, entry.file), `${puzzle.rows.join('\n')}\n`);
    return entry;
  });
  const description = [credit.author && `By ${credit.author}.`, notes].filter(Boolean).join(' ') || undefined;
  return new Map([
    ...maps,
    [
      join(DEFAULT_PACK, MANIFEST_NAME),
      jsonText({ version: 1, title: credit.title ?? name, description, levels }),
    ],
    [TILES_NAME, jsonText(TILES)],
    [CONFIG_NAME, jsonText({ version: 1, tiles: TILES_NAME })],
  ]);
}

/** Nothing is written unless all of it can be. */
export function importCollection(
  path: string,
  { out, force, author }: CollectionOptions,
): ImportedCollection {
  const content = readText(disk, path);
  if (!content)
    throw new UserError(`${displayPath(path)} is larger than the limit of ${FILE_LIMIT_IN_WORDS}.`, 1);
  const found = readCollection(content.text);
  const collection = { ...found, author: found.author || author };
  const sound = collection.puzzles.filter(({ fault }) => !fault);
  const faults = collection.puzzles.flatMap(({ fault }) =>
    fault ? `${displayPath(path)}:${fault.line}: ${fault.message} The puzzle is left out.` : [],
  );
  if (sound.length === 0) throw new UserError(faults[0] ?? `${displayPath(path)} holds no Sokoban board.`, 1);

  const files = [...filesOf(collection, parse(path).name)].map(([name, text]) => [join(out, name), text]);
  const differs = ([target, text]: string[]): boolean =>
    disk.stat(target) !== undefined && readText(disk, target)?.text !== text;
  const [taken] = (!force && files.find(differs)) || [];
  if (taken)
    throw new UserError(
      `${displayPath(taken)} is already there, and differs. Give a new folder, or add --force.`,
      1,
    );
  for (const [target, text] of files) writeAtomic(target, text);
  return {
    count: sound.length,
    hasAuthors: Boolean(collection.author) || sound.some((each) => each.author),
    isGarbled: content.text.includes(REPLACEMENT_CHARACTER),
    faults,
  };
}
