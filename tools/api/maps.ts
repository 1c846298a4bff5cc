// The functions that take one map. What their handles stand for stays inside, so that it can change without breaking a caller.
import { dirname, resolve } from 'node:path';
import type { LevelDetails } from '../../game/level/details.ts';
import { cellAt, roleAt, type Cell, type Level as InnerLevel } from '../../game/level/level.ts';
import { isOutside } from '../../game/level/outside.ts';
import { parseMap } from '../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, type Role } from '../../game/level/registry.ts';
import { DEFAULT_THEME, THEMES, type Theme } from '../../game/level/themes.ts';
import { listed, quoted } from '../../game/level/words.ts';
import { tokenAt } from '../../game/level/write.ts';
import { measure, type Measures } from '../analyze/core/analysis.ts';
import { sentencesOf } from '../analyze/core/sentences.ts';
import { disk } from '../files/tree.ts';
import { decodeText, type DecodedText } from '../lint/decode.ts';
import { isError, type Diagnostic as InnerDiagnostic } from '../lint/diagnostic.ts';
import { factsOf, type Facts } from '../lint/facts.ts';
import { lintFile } from '../lint/lint-file.ts';
import { lintMap, textDiagnostics } from '../lint/lint-map.ts';
import { RULES } from '../lint/rules/index.ts';
import { firstFault } from '../pack/art.ts';
import type { ArtOwner } from '../pack/pack.ts';
import { readTiles } from '../pack/tiles.ts';
import { artOf } from '../preview/art.ts';
import { MAX_PICTURE_SIDE, renderPreview } from '../preview/preview.ts';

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

const registries = new WeakMap<Tiles, ArtOwner>();
const BUILT_IN = { registry: BUILT_IN_REGISTRY, tree: disk };
const readings = new WeakMap<Level, { level: InnerLevel; facts: Facts; tiles?: Tiles }>();

export function published(found: InnerDiagnostic): Diagnostic {
  const { line, column, endColumn, rule, severity, message, help } = found;
  return { line, column, endColumn, rule, severity, message, help };
}

// Callers may have no type checker.
export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (!choices.includes(value as string)) throw new RangeError(`${name} must be ${listed(choices, 'or')}.`);
}

export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}.`);
}

function decoded(source: Source): DecodedText {
  if (typeof source === 'string') return decodeText(new TextEncoder().encode(source));
  if (source instanceof Uint8Array) return decodeText(source);
  throw new TypeError('A map must be given as text or bytes, or as a level that parse returned.');
}

/** The registry that a handle stands for, with its pictures. */
function ownerOf(tiles?: Tiles): ArtOwner {
  const owner = tiles ? registries.get(tiles) : BUILT_IN;
  if (!owner) throw new TypeError('tiles must come from loadTiles.');
  return owner;
}

/** A handle for the tiles and art of a pack. */
export function tilesOf(owner: ArtOwner, path: string): Tiles {
  const tiles = { path };
  registries.set(tiles, owner);
  return tiles;
}

/** Reads a tile registry. Its images must lie in its folder or below. Throws a `MapError` if it has errors. */
export function loadTiles(path: string): Tiles {
  const { file, registry, pictures } = readTiles(disk, dirname(resolve(path)), resolve(path));
  if (!registry) throw new MapError(lintFile(file).map(published));
  const art = pictures && { plan: pictures, fault: firstFault([file]) };
  return tilesOf({ registry, tree: disk, art }, resolve(path));
}

/** Reads a map. Throws a `MapError` if its text has errors, rather than guess; other mistakes are for `lint`. */
export function parse(source: Source, options: Required<MapOptions>): LevelWithTiles;
export function parse(source: Source, options?: MapOptions): Level;
export function parse(source: Source, options: MapOptions = {}): Level {
  const map = parseMap(decoded(source).text, ownerOf(options.tiles).registry);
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
  const { registry } = ownerOf(options.tiles);
  return lintMap(text, { encoding, registry, rules: options.rules }).diagnostics.map(published);
}

/** Whether a level can be beaten, and if so the steps in order. Null is for a puzzle whose search ran out of budget. */
export function prove(level: LevelWithTiles): Proof<boolean | null>;
export function prove(level: Level | Source): Proof;
export function prove(level: Level | Source): Proof<boolean | null> {
  const { beatable, steps } = readingOf(level).facts;
  return { beatable, steps };
}

export interface Analysis extends Measures {
  /** The measures in plain sentences. */
  readonly summary: readonly string[];
}

/** What a level is like, in the fields of `wayout analyze`. */
export function analyze(source: Level | Source): Analysis {
  const { level } = readingOf(source);
  const measures = measure(level);
  return { ...measures, summary: sentencesOf(level, measures) };
}

export interface PreviewOptions {
  readonly theme?: Theme;
  /** The level's id, which picks the look of its boss. */
  readonly id?: string;
  /** Pixels to a cell; 16 if left out. */
  readonly tile?: number;
  /** Draws links from triggers to gates, and the route. */
  readonly wiring?: boolean;
  /** False leaves the route out of the wiring. */
  readonly route?: boolean;
}

/** The bytes of a PNG, as `wayout preview` draws it. */
export function preview(source: Level | Source, options: PreviewOptions = {}): Promise<Uint8Array> {
  return previewWith({}, source, options);
}

/** `known` are the details of a pack's level. */
export async function previewWith(
  known: Partial<LevelDetails>,
  source: Level | Source,
  options: PreviewOptions = {},
): Promise<Uint8Array> {
  const { theme = known.theme ?? DEFAULT_THEME, id = known.id ?? '', tile, wiring, route } = options;
  checkChoice('theme', theme, THEMES);
  if (tile !== undefined) checkWhole('tile', tile, 1, MAX_PICTURE_SIDE);
  const { level, tiles } = readingOf(source);
  const { atlas } = await artOf(ownerOf(tiles));
  return renderPreview({ atlas, level, details: { ...known, id, theme } }, { tile, wiring, route });
}
