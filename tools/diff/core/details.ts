// Changes to what is said about a level or a pack, as opposed to its cells.
import { quoted } from '../../../game/level/words.ts';

/** By name. An empty text is a detail that is not given. */
export type Details = Readonly<Record<string, string>>;

export function detailEdits(before: Details, after: Details): string[] {
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const [was, now] = [before[name] ?? '', after[name] ?? ''];
    if (was === now) return [];
    if (now === '') return `${name} ${quoted(was)} removed`;
    return `${name} ${quoted(now)} ${was === '' ? 'added' : `in place of ${quoted(was)}`}`;
  });
}

/** Each value in nested settings, under a name such as `site.title`. */
export function flattened(value: unknown, name = ''): Details {
  if (typeof value !== 'object' || value === null) return { [name]: String(value ?? '') };
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object'))
    return { [name]: value.join(', ') };
  const parts = Object.entries(value).map(([key, part]) => flattened(part, name ? `${name}.${key}` : key));
  return Object.fromEntries(parts.flatMap(Object.entries<string>));
}
