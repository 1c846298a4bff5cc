import { writeLevel } from '../../../game/level/write.ts';
import { added, compare, removed, type LevelDiff, type Version } from './compare.ts';

/** How a level is known again in the new pack, from the surest sign to the weakest. */
const SIGNS: readonly ((version: Version) => string)[] = [
  ({ details }) => details.id,
  ({ name }) => name,
  ({ map, text }) => (map.readable ? writeLevel(map.level) : text),
];

/** Comparing every lost level with every new one is quadratic, so it is done only among this many. */
const MOST_LIKENESS_TESTS = 400;

/** A level that was edited as well as renamed: the same size, and nearly all that is not bare floor unchanged. */
function isAlike({ map: { level: a } }: Version, { map: { level: b } }: Version): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  let [furnished, different] = [0, 0];
  for (let cell = a.width; cell < a.tiles.length - a.width; cell++) {
    const isBorder = (cell + 1) % a.width < 2;
    if (isBorder || (a.tiles[cell] === a.registry.floor.index && b.tiles[cell] === b.registry.floor.index))
      continue;
    furnished++;
    if (a.tiles[cell] !== b.tiles[cell]) different++;
  }
  return different * 4 < furnished;
}

function ancestorsOf<V extends Version>(before: readonly V[], after: readonly V[]): Map<V, V> {
  const ancestors = new Map<V, V>();
  const lost = new Set(before);
  const adopt = (version: V, ancestor: V | undefined): unknown =>
    ancestor && lost.delete(ancestor) && ancestors.set(version, ancestor);
  const unmatched = (): V[] => (lost.size > 0 ? after.filter((version) => !ancestors.has(version)) : []);
  for (const sign of SIGNS) {
    const bySign = new Map([...lost].reverse().map((version) => [sign(version), version]));
    for (const version of unmatched()) adopt(version, bySign.get(sign(version)));
  }
  if (lost.size * unmatched().length <= MOST_LIKENESS_TESTS) {
    for (const version of unmatched())
      adopt(
        version,
        [...lost].find((old) => isAlike(old, version)),
      );
  }
  return ancestors;
}

export interface PackDiff<V extends Version = Version> {
  readonly levels: readonly LevelDiff<V>[];
  readonly unchanged: number;
  /** Whether the campaign levels that both packs have now come in another order. */
  readonly reordered: boolean;
}

export function comparePacks<V extends Version>(before: readonly V[], after: readonly V[]): PackDiff<V> {
  const ancestors = ancestorsOf(before, after);
  const kept = new Set(ancestors.values());
  const present = after.flatMap((version) => {
    const ancestor = ancestors.get(version);
    return (ancestor ? compare(ancestor, version) : added(version)) ?? [];
  });
  const oldPlace = new Map(before.map((version, index) => [version, index]));
  const places = after
    .flatMap((version) => (version.details.custom ? [] : (ancestors.get(version) ?? [])))
    .flatMap((old) => (old.details.custom ? [] : (oldPlace.get(old) ?? [])));
  return {
    levels: [...present, ...before.filter((version) => !kept.has(version)).map(removed)],
    unchanged: after.length - present.length,
    reordered: places.some((place, index) => index > 0 && place < places[index - 1]),
  };
}
