// The config's `ignore` patterns.
import { dirname, join, win32 } from 'node:path';
import { isInside, relativePath } from '../files/paths.ts';
import type { IdlePattern } from '../lint/file-facts.ts';
import type { Settings } from './pack.ts';

export interface Ignore {
  /** The last pattern that matches the path, or a folder that it lies in, decides. */
  has(path: string): boolean;
  /** Whether nothing in a folder can be a level, so that it need not be opened. */
  hasAllOf(folder: string): boolean;
}

interface Pattern {
  /** From the config's folder, with `/` between names. */
  readonly glob: string;
  /** The names before the first wildcard. */
  readonly base: string;
  /** Typed with `!`. */
  readonly takesBack: boolean;
}

/** Before a bracket, a backslash is a glob's escape. */
const WINDOWS_SEPARATOR = /\\(?![[\](){}!])/g;
const WILDCARD = /[*?[({\\]/;

function patternOf(typed: string): Pattern {
  // `!(…)` is a glob of its own.
  const takesBack = /^!(?!\()/.test(typed);
  const path = typed.slice(takesBack ? 1 : 0).trim();
  const glob = path.replace(WINDOWS_SEPARATOR, '/').replace(/^\.?\/|\/$/g, '');
  const wildcard = glob.search(WILDCARD);
  const base = wildcard < 0 ? glob : glob.slice(0, Math.max(0, glob.lastIndexOf('/', wildcard)));
  return { glob, base, takesBack };
}

export async function ignoreOf({ config, configPath = '' }: Settings): Promise<Ignore> {
  const patterns = (config.ignore ?? []).map(patternOf).filter(({ glob }) => glob !== '');
  if (patterns.length === 0) return { has: () => false, hasAllOf: () => false };
  // Loaded here, so that a project that ignores nothing starts sooner.
  const { default: picomatch } = await import('picomatch');
  const tests = patterns.map(({ glob }) => picomatch([glob, `${glob}/**`], { dot: true, nonegate: true }));
  const project = dirname(configPath);
  const has = (path: string): boolean => {
    const name = relativePath(project, path);
    const last = tests.findLastIndex((matches) => matches(name));
    return last >= 0 && !patterns[last].takesBack && isInside(project, path);
  };
  const takenBack = patterns.filter(({ takesBack }) => takesBack).map(({ base }) => join(project, base));
  return {
    has,
    hasAllOf: (folder) =>
      has(folder) && !takenBack.some((base) => isInside(base, folder) || isInside(folder, base)),
  };
}

/** A pattern that matches nothing today may be meant for tomorrow, so it counts only where another was clearly meant. */
export function findIdlePatterns({ config, configPath = '', tree }: Settings, maps: string[]): IdlePattern[] {
  const patterns = (config.ignore ?? []).map(patternOf);
  if (patterns.length === 0) return [];
  const project = dirname(configPath);
  const names = maps.map((path) => `/${relativePath(project, path)}/`);
  const firstIgnoring = patterns.findIndex(({ takesBack }) => !takesBack);
  return patterns.flatMap(({ glob, base, takesBack }, index): IdlePattern | [] => {
    if (glob === '' || win32.isAbsolute(glob) || glob.split('/').includes('..'))
      return { index, cause: 'outside' };
    if (takesBack && (firstIgnoring < 0 || index < firstIgnoring))
      return { index, cause: 'nothing-to-take-back' };
    const wanted = `/${base}/`.toLowerCase();
    const near = base && names.find((name) => name.toLowerCase().includes(wanted));
    if (takesBack || !near || tree.stat(join(project, base))) return [];
    const meantBase = near.slice(1, near.toLowerCase().indexOf(wanted) + wanted.length - 1);
    return { index, cause: 'misspelt', meant: meantBase + glob.slice(base.length) };
  });
}
