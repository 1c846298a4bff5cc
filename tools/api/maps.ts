import { dirname, resolve } from 'node:path';
import { cellAt, roleAt, type Cell, type Level as InnerLevel } from '../../game/level/level.ts';
import { isOutside } from '../../game/level/outside.ts';
import { parseMap } from '../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, type Registry, type Role } from '../../game/level/registry.ts';
import { quoted } from '../../game/level/words.ts';
import { tokenAt } from '../../game/level/write.ts';
import { decodeText, type DecodedText } from '../lint/decode.ts';
import { isError, type Diagnostic as InnerDiagnostic } from '../lint/diagnostic.ts';
import { factsOf, type Facts } from '../lint/facts.ts';
import { lintMap, textDiagnostics } from '../lint/lint-map.ts';
import { RULES } from '../lint/rules/index.ts';
import { disk } from '../files/tree.ts';
import { lintFile } from '../lint/lint-file.ts';
import { firstFault } from '../pack/art.ts';
import type { ArtOwner } from '../pack/pack.ts';
import { readTiles } from '../pack/tiles.ts';
import { checkChoice } from './checks.ts';

/** A map's text, or the bytes of its file. */
export type Source = string | Uint8Array;

/** A project's own tiles, from `loadTiles`. */
export interface Tiles {
  readonly path: string;
}

export interface MapOptions {
  readonly tiles?: Tiles;
}

/** Lines and columns count from 1. */
export interface Diagnostic {
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;
  readonly rule: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly help: string;
}

/** What a map means, in the shapes of `wayout inspect`. */
export interface Level extends Omit<Facts, 'bossName' | 'beatable' | 'steps'> {
  /** A cell as it is typed, such as `L2`. */
  tokenAt(x: number, y: number): string | undefined;
  /** What a cell does, whatever its glyph. Spaces beyond the outer wall are `outside`. */
  roleAt(x: number, y: number): Role | 'outside' | undefined;
  /** Where a cell was typed. One that fills a short row lies at the row's end. */
  placeAt(x: number, y: number): Pick<Diagnostic, 'line' | 'column' | 'endColumn'> | undefined;
}

/** A level that was read with a project's own tiles, and so may be a puzzle. */
export interface LevelWithTiles extends Level {
  readonly tiles: Tiles;
}

export interface Proof<Verdict = boolean> extends Pick<Facts, 'steps'> {
  readonly beatable: Verdict;
}

/** A file that cannot be read as it stands. */
export class MapError extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ line, column, message }) => `${line}:${column}: ${message}`).join('\n'));
    this.name = 'MapError';
    this.diagnostics = diagnostics;
  }
}

// What the handles stand for is kept here, so that it can change without breaking a caller.
const registries = new WeakMap<Tiles, ArtOwner>();
const BUILT_IN = { registry: BUILT_IN_REGISTRY, tree: disk };
const readings = new WeakMap<Level, { level: InnerLevel; facts: Facts; tiles?: Tiles }>();

export function published({
  line,
  column,
  endColumn,
  rule,
  severity,
  message,
  help,
}: InnerDiagnostic): Diagnostic {
  return { line, column, endColumn, rule, severity, message, help };
}

function decoded(source: Source): DecodedText {
  if (typeof source === 'string') return decodeText(new TextEncoder().encode(source));
  if (source instanceof Uint8Array) return decodeText(source);
  throw new TypeError('A map must be given as text or bytes, or as a level that parse returned.');
}

/** The registry that a handle stands for, with its pictures. */
export function ownerOf(tiles?: Tiles): ArtOwner {
  const owner = tiles ? registries.get(tiles) : BUILT_IN;
  if (!owner) throw new TypeError('tiles must come from loadTiles.');
  return owner;
}

const registryOf = ({ tiles }: MapOptions): Registry => ownerOf(tiles).registry;

/** A handle for the tiles and art of a pack. */
export function tilesOf(owner: ArtOwner, path: string): Tiles {
  const tiles = { path };
  registries.set(tiles, owner);
  return tiles;
}

/** Reads a tile registry. Its images must lie in its folder or below. Throws a `MapError` if it has errors. */
export function loadTiles(path: string): Tiles {
  const tiles = { path: resolve(path) };
  const { file, registry, pictures } = readTiles(disk, dirname(tiles.path), tiles.path);
  if (!registry) throw new MapError(lintFile(file).map(published));
  registries.set(tiles, {
    registry,
    tree: disk,
    art: pictures && { plan: pictures, fault: firstFault([file]) },
  });
  return tiles;
}

/** Reads a map. Throws a `MapError` if its text has errors, rather than guess; other mistakes are for `lint`. */
export function parse(source: Source, options: Required<MapOptions>): LevelWithTiles;
export function parse(source: Source, options?: MapOptions): Level;
export function parse(source: Source, options: MapOptions = {}): Level {
  const map = parseMap(decoded(source).text, registryOf(options));
  const errors = textDiagnostics(map).filter(isError);
  if (errors.length > 0) throw new MapError(errors.map(published));
  const { level } = map;
  const facts = factsOf(level, { id: '' });
  const { width, height, start, exit, key, boss, arena, triggers } = facts;
  const byPlace =
    <Answer>(ask: (cell: Cell) => Answer) =>
    (x: number, y: number): Answer | undefined => {
      const cell = cellAt(level, x, y);
      return Number.isInteger(x) && Number.isInteger(y) && cell in level.tiles ? ask(cell) : undefined;
    };
  const handle: Level = {
    ...{ width, height, start, exit, key, boss, arena, triggers },
    ...(options.tiles && { tiles: options.tiles }),
    tokenAt: byPlace((cell) => tokenAt(level, cell)),
    roleAt: byPlace((cell) => (isOutside(level, cell) ? 'outside' : roleAt(level, cell))),
    placeAt: byPlace((cell) => {
      const { line, column, endColumn } = map.spanOf(cell);
      return { line, column, endColumn };
    }),
  };
  readings.set(handle, { level, facts, tiles: options.tiles });
  return handle;
}

/** What lies behind a level, which is parsed first if it is still text. */
export function readingOf(level: Level | Source): NonNullable<ReturnType<typeof readings.get>> {
  return readings.get(level as Level) ?? readingOf(parse(level as Source));
}

/** Every mistake in a map. `rules` sets a rule's level, as the config does. */
export function lint(
  source: Source,
  options: MapOptions & { readonly rules?: Readonly<Record<string, 'error' | 'warning' | 'off'>> } = {},
): Diagnostic[] {
  for (const [rule, level] of Object.entries(options.rules ?? {})) {
    if (!RULES.some(({ name }) => name === rule))
      throw new RangeError(`rules names ${quoted(rule)}, which is no rule.`);
    checkChoice(`rules["${rule}"]`, level, ['error', 'warning', 'off']);
  }
  const { text, encoding } = decoded(source);
  return lintMap(text, { encoding, registry: registryOf(options), rules: options.rules }).diagnostics.map(
    published,
  );
}

/** Whether a level can be beaten, and if so the steps in order. Null is for a puzzle whose search ran out of budget. */
export function prove(level: LevelWithTiles): Proof<boolean | null>;
export function prove(level: Level | Source): Proof;
export function prove(level: Level | Source): Proof<boolean | null> {
  const { beatable, steps } = readingOf(level).facts;
  return { beatable, steps };
}
