// The bot takes about as long as the drawing, so it has a thread of its own.
import { on } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { RegistryData } from '../../../game/level/registry.ts';
import { packageRoot } from '../../files/package.ts';
import type { Clearance } from '../../solve/clearance.ts';
import type { VerifyOptions } from '../../solve/verify-level.ts';

export interface VerifyJob extends VerifyOptions {
  readonly text: string;
  readonly registry: RegistryData;
}

export type Verify = (job: VerifyJob) => Promise<Clearance>;

/** The thread lasts until `work` is done. It answers in the order that it is asked. */
export async function withVerifier<T>(work: (verify: Verify) => Promise<T>): Promise<T> {
  const thread = new Worker(join(packageRoot(), 'dist/cli/verifier-thread.mjs'));
  const answers = on(thread, 'message') as AsyncIterator<[Clearance], [Clearance]>;
  try {
    return await work(async (job) => {
      thread.postMessage(job);
      return (await answers.next()).value[0];
    });
  } finally {
    await thread.terminate();
  }
}
