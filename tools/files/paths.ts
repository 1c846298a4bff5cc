import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';

/** With `/` on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** Whether a path is the folder or lies below it, going by the names alone. */
export function isInside(folder: string, path: string): boolean {
  const way = relativePath(folder, path);
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}

/** A path as messages show it: from the working folder if it lies there, and otherwise in full. */
export function displayPath(path: string): string {
  return isInside('.', path) ? relativePath('.', path) || '.' : resolve(path);
}

/** A folder and each one above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}

const NUMBER = /\d+/g;
/** No file name is longer. */
const MOST_DIGITS = 255;

/** Puts `room2` before `room10`. It asks no locale, so the order is the same on every machine. */
export function sortedByName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const keyed = items.map((item) => {
    const name = nameOf(item).normalize();
    return { item, key: `${name.replace(NUMBER, (digits) => digits.padStart(MOST_DIGITS, '0'))}\0${name}` };
  });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}
