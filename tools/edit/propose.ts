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
  /** Of GitHub's new-file page. */
  readonly url: string;
  /** Whether that page opens with the text in it, and not only the path. */
  readonly filledIn: boolean;
}

export interface Proposal {
  /** Where contributed levels go within the repository. */
  readonly folder: string;
  readonly map: ProposedFile;
  /** GitHub's page takes one file, so this one is a second step. */
  readonly sidecar: ProposedFile | null;
}

/** GitHub refuses addresses of about 8 kB, and its sign-in page adds to the length. */
const MAX_URL_BYTES = 6000;

export function propose(repository: Repository, file: LevelFile): Proposal {
  const folder = [repository.folder, 'custom'].filter(Boolean).join('/');
  const branch = repository.branch.split('/').map(encodeURIComponent).join('/');
  const proposed = (name: string, text: string): ProposedFile => {
    const path = `${folder}/${name}`;
    const blank = `${repository.url}/new/${branch}?filename=${encodeURIComponent(path)}`;
    // Half a surrogate pair cannot be put in an address.
    const full = /\p{Cs}/u.test(text) ? null : `${blank}&value=${encodeURIComponent(text)}`;
    const filledIn = full !== null && full.length <= MAX_URL_BYTES;
    return { name, path, text, filledIn, url: filledIn ? full : blank };
  };
  return {
    folder,
    map: proposed(`${file.name}.txt`, file.text),
    sidecar: needsSidecar(file) ? proposed(`${file.name}.json`, sidecarText(file)) : null,
  };
}
