interface Known<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a `Map` or `WeakMap` holds for a key. It is found the first time that it is asked for. */
export function remembered<Key, Value>(
  known: Known<Key, Value>,
  key: Key,
  find: (key: Key) => NoInfer<Value>,
): Value {
  let value = known.get(key);
  if (value === undefined && !known.has(key)) known.set(key, (value = find(key)));
  return value!;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) remembered(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** Of items with one key, the last takes the place of the first. */
export function distinctBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
