// A level as its author keeps it: a name, the map's text, and the sidecar that goes beside it.
import { CUSTOM_PREFIX, customDetails, type LevelDetails } from '../../game/level/details.ts';
import { validateSidecar, type Sidecar } from '../../schema/generated/sidecar.js';

export interface LevelFile {
  /** The stem of both files. */
  readonly name: string;
  readonly text: string;
  readonly sidecar: Sidecar;
}

const MAX_NAME_LENGTH = 32;
export const DEFAULT_NAME = 'my_level';

/** A sidecar that would be taken for a pack's or npm's manifest, and files that Windows cannot check out. */
const RESERVED_NAME = /^(manifest|package|con|prn|aux|nul|com\d|lpt\d)$/i;

/** The nearest name that the desktop game's editor would accept. */
export function levelName(wanted: string): string {
  const plain = wanted.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  const words = plain.match(/[\w-]+/g) ?? [DEFAULT_NAME];
  const name = words.join('_').slice(0, MAX_NAME_LENGTH);
  return RESERVED_NAME.test(name) ? `${name}_level` : name;
}

/** What to tell an author whose wanted name was changed. Empty if it was not. */
export function nameNotice(wanted: string, { name, sidecar }: Omit<LevelFile, 'text'>): string {
  if (name === wanted) return '';
  const why = RESERVED_NAME.test(wanted)
    ? `the name “${wanted}” is reserved`
    : `a name takes up to ${MAX_NAME_LENGTH} of A–Z, 0–9, _ and -`;
  const title = sidecar.title ? ` Its title is “${sidecar.title}”.` : '';
  return `The file is ${name}.txt, as ${why}.${title}`;
}

export function parseSidecar(value: unknown): Sidecar | null {
  return validateSidecar(value) ? value : null;
}

function stemOf(id: string): string {
  return id.startsWith(CUSTOM_PREFIX) ? id.slice(CUSTOM_PREFIX.length) : id;
}

/** The id is kept as it is, because it picks the boss. */
export function detailsOf(id: string, sidecar: Sidecar): LevelDetails {
  return { ...customDetails(stemOf(id), sidecar), id };
}

/** What the level will be known by once its files are in a pack. */
export function fileDetails({ name, sidecar }: Omit<LevelFile, 'text'>): LevelDetails {
  return customDetails(name, sidecar);
}

/** Holds only what differs from the defaults. */
export function sidecarOf(details: LevelDetails): Sidecar {
  const defaults = detailsOf(details.id, {});
  const keys = [
    'theme',
    'title',
    'tagline',
    'author',
    'tags',
    'music',
    'boss',
    'hints',
    'hide',
    'deadEnds',
  ] as const;
  const given = keys.filter((key) => JSON.stringify(details[key]) !== JSON.stringify(defaults[key]));
  return Object.fromEntries(given.map((key) => [key, details[key]]));
}

/** A level under the nearest file name. Its title stays as it was. */
export function copyOf(text: string, details: LevelDetails): LevelFile {
  const name = levelName(stemOf(details.id));
  return { name, text, sidecar: sidecarOf({ ...details, id: CUSTOM_PREFIX + name }) };
}

export function needsSidecar(file: LevelFile): boolean {
  return Object.keys(sidecarOf(fileDetails(file))).length > 0;
}

/** Always names the theme, as the desktop game's editor does. */
export function sidecarText(file: LevelFile): string {
  const details = fileDetails(file);
  return `${JSON.stringify({ theme: details.theme, ...sidecarOf(details) }, null, 2)}\n`;
}

export function sameFile(a: LevelFile, b: LevelFile): boolean {
  return a.name === b.name && a.text === b.text && sidecarText(a) === sidecarText(b);
}
