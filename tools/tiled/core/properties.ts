// What wayout keeps in Tiled's custom properties.
import { HINT_LIMITS, MAX_BOSS_NAME, type LevelDetails } from '../../../game/level/details.ts';
import { THEMES } from '../../../game/level/themes.ts';
import { listed, quoted } from '../../../game/level/words.ts';
import { validateSidecar, type Sidecar } from '../../../schema/generated/sidecar.js';
import type { TiledProperties } from '../../../schema/generated/tiled-map.js';
import { TiledError } from './documents.ts';

/** On a tile: the cell as it is typed in a map, such as `L2`. */
export const TOKEN_PROPERTY = 'token';

/** On the map: the version of these conventions. */
const VERSION_PROPERTY = 'wayout';
const VERSION = 1;

/** On the map: the text map that it was exported from, relative to itself, and a hash of that file then. */
const SOURCE_PROPERTY = 'source';
const SOURCE_HASH_PROPERTY = 'source_hash';

export interface Source {
  readonly path: string;
  readonly hash?: string;
}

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

export function propertiesOfDetails(details: LevelDetails, source?: Source): TiledProperties {
  const texts: (readonly [string, string | undefined])[] = [
    ['theme', details.theme],
    ...TEXT_DETAILS.map((name) => [name, details[name]] as const),
    ...LIST_DETAILS.map((name) => [name, details[name]?.join('\n')] as const),
    [SOURCE_PROPERTY, source?.path],
    [SOURCE_HASH_PROPERTY, source?.hash],
  ];
  return [
    { name: VERSION_PROPERTY, type: 'int', value: VERSION },
    ...texts.filter(([, value]) => value).map(([name, value]) => ({ name, type: 'string', value })),
  ];
}

export function sourceOfProperties(properties?: TiledProperties): Source | undefined {
  const path = propertyOf(properties, SOURCE_PROPERTY);
  return path ? { path, hash: propertyOf(properties, SOURCE_HASH_PROPERTY) } : undefined;
}

/** Holds only what the map names, so that an import leaves every other detail as it is. */
export function sidecarOfProperties(properties?: TiledProperties): Sidecar {
  if (Number(propertyOf(properties, VERSION_PROPERTY)) > VERSION) {
    throw new TiledError('It was exported by a newer wayout.');
  }
  const sidecar: Sidecar = {};
  const theme = propertyOf(properties, 'theme')?.trim();
  if (theme) {
    sidecar.theme = THEMES.find((name) => name === theme.toLowerCase());
    if (!sidecar.theme)
      throw new TiledError(`Its theme property is ${quoted(theme)}. Use ${listed(THEMES, 'or')}.`);
  }
  for (const name of TEXT_DETAILS) {
    const text = propertyOf(properties, name);
    if (text !== undefined && (text || name !== 'deadEnds')) Object.assign(sidecar, { [name]: text });
  }
  const lists = LIST_DETAILS.flatMap((name) => {
    // No word of `hide` holds a space or a comma, so those part them too.
    const items = propertyOf(properties, name)?.split(name === 'hide' ? /[\s,]/ : /\r?\n/);
    return items ? [[name, items.filter(Boolean)]] : [];
  });
  const whole: unknown = { ...sidecar, ...Object.fromEntries(lists) };
  if (validateSidecar(whole)) return whole;
  const [, name] = validateSidecar.errors![0].instancePath.split('/');
  throw new TiledError(`Its ${name} property cannot be used. ${LIMITS[name]}`);
}
