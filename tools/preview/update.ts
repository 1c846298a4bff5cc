// Keeps a level's preview on disk up to date, and does as little as it can where nothing has changed.
import { existsSync, readFileSync } from 'node:fs';
import { contentHash, openCache } from '../files/cache.ts';
import { writeAtomic } from '../files/write.ts';

/** Which bytes a preview came out as, so that a file that was altered is drawn again. */
interface Outcome {
  readonly hash: string;
  /** Whether there was something to tell, such as an error, which must then be told again. */
  readonly hasMessages: boolean;
}

export interface Drawing extends Pick<Outcome, 'hasMessages'> {
  render(): Promise<Buffer>;
}

/**
 * `key` stands for all that decides the picture. `prepare` reads the map and says what there is to say, and gives
 * nothing if it cannot be drawn. It is not called if the file is right and nothing was said before.
 */
export async function updatePreview(
  path: string,
  key: string,
  prepare: () => Drawing | undefined,
): Promise<'drawn' | 'unchanged' | 'skipped'> {
  const outcomes = openCache('preview-hashes');
  const present = existsSync(path) ? contentHash(readFileSync(path)) : undefined;
  const last = present ? (JSON.parse(outcomes.get(key)?.toString() ?? 'null') as Outcome | null) : null;
  const isRight = last !== null && last.hash === present;
  if (isRight && !last.hasMessages) return 'unchanged';
  const drawing = prepare();
  if (!drawing) return 'skipped';
  if (isRight) return 'unchanged';

  const png = await drawing.render();
  const outcome: Outcome = { hash: contentHash(png), hasMessages: drawing.hasMessages };
  outcomes.set(key, JSON.stringify(outcome));
  if (outcome.hash === present) return 'unchanged';
  writeAtomic(path, png);
  return 'drawn';
}
