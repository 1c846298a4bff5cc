import type { Situation } from '../../level/board.ts';
import type { Level } from '../../level/level.ts';
import type { Solution } from '../../proof/puzzle/solve.ts';

/** Resolves to nothing if the solver could not be loaded. Ask again only once it has answered. */
export type Solver = (situation: Situation) => Promise<Solution | undefined>;

/** The worker, and with it the search's code, is fetched at the first question. It ends when the signal aborts. */
export function solverInWorker(level: Level, signal: AbortSignal): Solver {
  let worker: Worker | undefined;
  const start = (): Worker => {
    const started = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    started.postMessage(level);
    return started;
  };
  const ask = (situation: Situation): Promise<Solution> =>
    new Promise((resolve, reject) => {
      worker ??= start();
      worker.onmessage = ({ data }: MessageEvent<Solution>) => resolve(data);
      worker.onerror = reject;
      worker.postMessage(situation);
    });
  const end = (): undefined => {
    worker?.terminate();
    worker = undefined;
  };
  signal.addEventListener('abort', end);
  return (situation) => ask(situation).catch(end);
}
