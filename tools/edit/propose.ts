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

/** GitHub refuses addresses of about 8 kB, and its sign-in page adds to the length. */
const MAX_URL_BYTES = 6000;

/** A space as `+` and not `%20` lets twice as many cells fit. Half a surrogate pair cannot be encoded at all. */
function parameter(name: string, value: string): string {
  return `${name}=${encodeURIComponent(value.replace(/\p{Cs}/gu, '\uFFFD')).replaceAll('%20', '+')}`;
}

export function propose(repository: Repository, file: LevelFile): Proposal {
  const inPack = (name: string, text: string): ProposedFile => {
    return { name, text, path: [repository.folder, 'custom', name].filter(Boolean).join('/') };
  };
  const map = inPack(`${file.name}.txt`, file.text);
  const branch = repository.branch.split('/').map(encodeURIComponent).join('/');
  const blank = `${repository.url}/new/${branch}?${parameter('filename', map.path)}`;
  const full = `${blank}&${parameter('value', map.text)}`;
  const filledIn = full.length <= MAX_URL_BYTES;
  return {
    map: { ...map, filledIn, url: filledIn ? full : blank },
    sidecar: needsSidecar(file) ? inPack(`${file.name}.json`, sidecarText(file)) : null,
  };
}
