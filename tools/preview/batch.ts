/** Enough to keep another core encoding while the next picture is painted. */
const AT_ONCE = 3;

/** Starts the work for each item in order, a few at a time. */
export async function forEachPicture<T>(items: Iterable<T>, work: (item: T) => Promise<void>): Promise<void> {
  const queue = [...items].values();
  const drain = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}

let lastInLine: Promise<unknown> = Promise.resolve();

/** Runs a task when those given before it have ended, so that large pictures are never in memory together. */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = lastInLine.then(task);
  lastInLine = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}
