// The bot takes about as long as the drawing, so it has a thread of its own, which runs this same file.
import { on } from 'node:events';
import { join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { parseMap } from '../../../game/level/parse.ts';
import { createRegistry, type RegistryData } from '../../../game/level/registry.ts';
import { packageRoot } from '../../files/package.ts';
import type { Assessment } from '../../solve/verdict.ts';
import { verifyLevel, type VerifyOptions } from '../../solve/verify-level.ts';

const THREAD = 'verifier-thread';

interface VerifyJob extends VerifyOptions {
  readonly text: string;
  readonly registry: RegistryData;
}

export type Verify = (job: VerifyJob) => Promise<Assessment>;

/** The thread lasts until `work` is done. It answers in the order that it is asked. */
export async function withVerifier<T>(work: (verify: Verify) => Promise<T>): Promise<T> {
  const thread = new Worker(join(packageRoot(), `dist/cli/${THREAD}.mjs`), { workerData: THREAD });
  const answers = on(thread, 'message') as AsyncIterator<[Assessment], [Assessment]>;
  try {
    return await work(async (job) => {
      thread.postMessage(job);
      return (await answers.next()).value[0];
    });
  } finally {
    await thread.terminate();
  }
}

if (workerData === THREAD) {
  parentPort!.on('message', ({ text, registry, ...options }: VerifyJob) =>
    parentPort!.postMessage(verifyLevel(parseMap(text, createRegistry(registry)).level, options)),
  );
}
