// The config's globs: what `ignore` leaves out, and the patterns that do nothing.
import { dirname, join, win32 } from 'node:path';
import { isInside, relativePath } from '../files/paths.ts';
import type { IdlePattern } from '../lint/file-facts.ts';
import { globMatcher, patternOf } from '../lint/glob.ts';
import type { JsonPath } from '../lint/json-syntax.ts';
import type { Settings } from './pack.ts';

export interface Ignore {
  /** The last pattern that matches the path, or a folder that it lies in, decides. */
  has(path: string): boolean;
  /** Whether nothing in a folder can be a level, so that it need not be opened. */
  hasAllOf(folder: string): boolean;
}

export function ignoreOf({ config, configPath = '' }: Settings): Ignore {
  const patterns = (config.ignore ?? []).map(patternOf);
  if (patterns.length === 0) return { has: () => false, hasAllOf: () => false };
  const matches = globMatcher(config.ignore!);
  const project = dirname(configPath);
  const has = (path: string): boolean => matches(relativePath(project, path)) && isInside(project, path);
  const takenBack = patterns.filter(({ takesBack }) => takesBack).map(({ base }) => join(project, base));
  return {
    has,
    hasAllOf: (folder) =>
      has(folder) && !takenBack.some((base) => isInside(base, folder) || isInside(folder, base)),
  };
}

/** A pattern that matches nothing today may be meant for tomorrow, so it counts only where another was clearly meant. */
function idleIn(
  list: JsonPath,
  typed: string[],
  { configPath = '', tree }: Settings,
  names: string[],
): IdlePattern[] {
  const patterns = typed.map(patternOf);
  const project = dirname(configPath);
  const firstIgnoring = patterns.findIndex(({ takesBack }) => !takesBack);
  return patterns.flatMap(({ glob, base, takesBack }, index): IdlePattern | [] => {
    const at = [...list, index];
    if (glob === '' || win32.isAbsolute(glob) || glob.split('/').includes('..'))
      return { at, cause: 'outside' };
    if (takesBack && (firstIgnoring < 0 || index < firstIgnoring))
      return { at, cause: 'nothing-to-take-back' };
    const wanted = `/${base}/`.toLowerCase();
    const near = base && names.find((name) => name.toLowerCase().includes(wanted));
    if (takesBack || !near || tree.stat(join(project, base))) return [];
    const meantBase = near.slice(1, near.toLowerCase().indexOf(wanted) + wanted.length - 1);
    return { at, cause: 'misspelt', meant: meantBase + glob.slice(base.length) };
  });
}

export function findIdlePatterns(settings: Settings, maps: string[]): IdlePattern[] {
  const { ignore = [], overrides = [] } = settings.config;
  if (ignore.length + overrides.length === 0) return [];
  const names = maps.map((path) => `/${pathFromConfig(settings, path)}/`);
  return [
    ...idleIn(['ignore'], ignore, settings, names),
    ...overrides.flatMap(({ files }, index) => idleIn(['overrides', index, 'files'], files, settings, names)),
  ];
}

/** A path as the config's globs see it. */
export function pathFromConfig({ configPath = '' }: Settings, path: string): string {
  return relativePath(dirname(configPath), path);
}
