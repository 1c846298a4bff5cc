import { parentPort } from 'node:worker_threads';
import { parseMap } from '../../game/level/parse.ts';
import { createRegistry } from '../../game/level/registry.ts';
import { verifyLevel } from '../solve/verify-level.ts';
import type { VerifyJob } from './levels/verifier.ts';

parentPort!.on('message', ({ text, registry, ...options }: VerifyJob) =>
  parentPort!.postMessage(verifyLevel(parseMap(text, createRegistry(registry)).level, options)),
);
