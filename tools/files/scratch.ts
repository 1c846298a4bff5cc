import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends a temporary folder until `work` ends or the process exits. `signal` aborts just before it is removed. */
export async function withScratchFolder<T>(
  name: string,
  work: (folder: string, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `wayout-${name}-`)));
  const stop = new AbortController();
  const cleanUp = (): void => {
    stop.abort();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', cleanUp);
  try {
    return await work(folder, stop.signal);
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}
