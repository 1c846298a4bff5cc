// What wayout keeps in Tiled's custom properties.
import { HINT_LIMITS, MAX_BOSS_NAME, type LevelDetails } from '../../game/level/details.ts';
import { THEMES } from '../../game/level/themes.ts';
import { listed, quoted } from '../../game/level/words.ts';
import { validateSidecar, type Sidecar } from '../../schema/generated/sidecar.js';
import type { TiledProperties } from '../../schema/generated/tiled-map.js';
import { TiledError } from './documents.ts';

/** On a tile: the cell as it is typed in a map, such as `L2`. */
export const TOKEN_PROPERTY = 'token';

/** On the map: the version of these conventions. */
const VERSION_PROPERTY = 'wayout';
const VERSION = 1;

/** The text map that a map was exported from, relative to itself, and a hash of that file then. */
export type Source = Partial<Record<'source' | 'source_hash', string>>;

const TEXT_DETAILS = ['title', 'tagline', 'author', 'music', 'boss', 'deadEnds'] as const;

/** One item a line. */
const LIST_DETAILS = ['tags', 'hints', 'hide'] as const;

const LIMITS: Record<string, string> = {
  boss: `A name has up to ${MAX_BOSS_NAME} characters.`,
  hints: HINT_LIMITS,
  hide: 'Use needle, map or both.',
  deadEnds: 'Use meant, or leave it empty.',
};

export function propertyOf(properties: TiledProperties | undefined, wanted: string): string | undefined {
  const value = properties?.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.value;
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function propertiesOfDetails(details: LevelDetails, source: Source = {}): TiledProperties {
  const texts = [
    ['theme', details.theme],
    ...TEXT_DETAILS.map((name) => [name, details[name]]),
    ...LIST_DETAILS.map((name) => [name, details[name]?.join('\n')]),
    ...Object.entries(source),
  ];
  return [
    { name: VERSION_PROPERTY, type: 'int', value: VERSION },
    ...texts.filter(([, value]) => value).map(([name, value]) => ({ name: name!, type: 'string', value })),
  ];
}

/** Holds only what the map names, so that an import leaves every other detail as it is. */
export function sidecarOfProperties(properties?: TiledProperties): Sidecar {
  if (Number(propertyOf(properties, VERSION_PROPERTY)) > VERSION) {
    throw new TiledError('It was exported by a newer wayout.');
  }
  const typed = propertyOf(properties, 'theme')?.trim();
  const theme = THEMES.find((name) => name === typed?.toLowerCase());
  if (typed && !theme)
    throw new TiledError(`Its theme property is ${quoted(typed)}. Use ${listed(THEMES, 'or')}.`);
  const sidecar: Record<string, unknown> = theme ? { theme } : {};
  for (const name of TEXT_DETAILS) {
    const text = propertyOf(properties, name);
    if (text !== undefined && (text || name !== 'deadEnds')) sidecar[name] = text;
  }
  for (const name of LIST_DETAILS) {
    // No word of `hide` holds a space or a comma, so those part them too.
    const items = propertyOf(properties, name)?.split(name === 'hide' ? /[\s,]/ : /\r?\n/);
    if (items) sidecar[name] = items.filter(Boolean);
  }
  if (validateSidecar(sidecar)) return sidecar;
  const [, name] = validateSidecar.errors![0].instancePath.split('/');
  throw new TiledError(`Its ${name} property cannot be used. ${LIMITS[name]}`);
}
