// Changes to what is said about a level or a pack, as opposed to its cells.
import { quotedUpTo } from '../../../game/level/words.ts';

/** By name. An empty text is a detail that is not given. */
export type Details = Readonly<Record<string, string>>;

/** A maintainer must be able to read all that would be published, and a hint may be this long. */
export const quotedDetail = (text: string): string => quotedUpTo(500, text);

export function detailEdits(before: Details, after: Details): string[] {
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const [was, now] = [before[name] ?? '', after[name] ?? ''];
    if (was === now) return [];
    if (now === '') return `${name} ${quotedDetail(was)} removed`;
    return `${name} ${quotedDetail(now)} ${was === '' ? 'added' : `in place of ${quotedDetail(was)}`}`;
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
