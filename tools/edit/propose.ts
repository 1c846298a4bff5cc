import { CUSTOM_FOLDER } from '../../game/level/file-names.ts';
import type { Level } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import { writeLevel } from '../../game/level/write.ts';
import { needsSidecar, sidecarText, type LevelFile } from './level-file.ts';

export interface Repository {
  /** Such as `https://github.com/owner/name`. */
  readonly url: string;
  readonly branch: string;
  /** The pack's path within the repository, empty at its root. */
  readonly folder: string;
}

export interface ProposedFile {
  readonly name: string;
  /** Within the repository. */
  readonly path: string;
  readonly text: string;
}

export interface ProposedMap extends ProposedFile {
  /** Of GitHub's new-file page. */
  readonly url: string;
  /** Whether that page opens with the text in it, and not only the path. */
  readonly filledIn: boolean;
}

export interface Proposal {
  readonly map: ProposedMap;
  /** GitHub's page takes one file, so this one is a second step. */
  readonly sidecar: ProposedFile | null;
}

/** GitHub refuses a longer address. */
const MAX_URL_BYTES = 8191;

/** Ways to write a map, from the one that `fmt --check` accepts to the shortest. */
function spellings(level: Level): string[] {
  const standard = writeLevel(level, 'dense');
  if (level.registry.literal) return [standard];
  // The format lets a file mix the two kinds of row, so only those with digits need their spaces.
  const mixed = standard.replace(/^.+$/gm, (row) => row.replace(/ +/g, /\d/.test(row) ? ' ' : ''));
  const spaced = writeLevel(level);
  // A project's own glyphs, run together, may spell something else.
  const readsBack = (text: string): boolean => {
    const reading = parseMap(text, level.registry);
    return reading.exact && writeLevel(reading.level) === spaced;
  };
  return [...[standard, mixed].filter(readsBack), spaced];
}

/** A visitor who is signed out is sent here, with the whole address encoded a second time. */
function signInUrl(url: string): string {
  return `https://github.com/login?${new URLSearchParams({ return_to: url })}`;
}

/** A space as `+` and not `%20` lets twice as many cells fit. Half a surrogate pair cannot be encoded at all. */
function parameter(name: string, value: string): string {
  return `${name}=${encodeURIComponent(value.replace(/\p{Cs}/gu, '\uFFFD')).replaceAll('%20', '+')}`;
}

/** `level` is the file's map, if writing it afresh would lose nothing of the text. */
export function propose(repository: Repository, file: LevelFile, level?: Level): Proposal {
  const pathOf = (name: string): string => [repository.folder, CUSTOM_FOLDER, name].filter(Boolean).join('/');
  const inPack = (name: string, text: string): ProposedFile => ({ name, text, path: pathOf(name) });
  const name = `${file.name}.txt`;
  const branch = repository.branch.split('/').map(encodeURIComponent).join('/');
  const blank = `${repository.url}/new/${branch}?${parameter('filename', pathOf(name))}`;
  const filled = (text: string): string => `${blank}&${parameter('value', text)}`;
  const texts = level ? spellings(level) : [file.text];
  const fitting = texts.find((text) => signInUrl(filled(text)).length <= MAX_URL_BYTES);
  const filledIn = fitting !== undefined;
  return {
    map: { ...inPack(name, fitting ?? texts[0]), filledIn, url: filledIn ? filled(fitting) : blank },
    sidecar: needsSidecar(file) ? inPack(`${file.name}.json`, sidecarText(file)) : null,
  };
}
