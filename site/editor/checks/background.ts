import { signal } from '@preact/signals';
import type { Grid } from '../../../game/level/level.ts';
import type { Answer, Cells, Input, JobName, JobRequest, Settings } from './checks.worker.ts';

/** A job that nobody waits for may go on for this long. Most end sooner than a new worker could start. */
const PATIENCE_MS = 500;

interface Job {
  readonly name: JobName;
  readonly input: unknown;
  /** Removed once the answer is stale. */
  take?: (answer: never) => void;
}

export function cellsOf({ width, height, tiles, digits }: Grid): Cells {
  return { width, height, tiles, digits };
}

/** Runs jobs in a worker, one at a time. Of each kind only the latest is answered. */
export class Background {
  /** No worker could be loaded, or the last job threw. */
  readonly failed = signal(false);
  readonly #settings: Settings;
  readonly #waiting = new Map<JobName, Job>();
  #running: Job | undefined;
  #worker: Worker | undefined;
  #isStarting = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  run<Name extends JobName>(name: Name, input: Input<Name>, take: (answer: Answer<Name>) => void): void {
    this.drop(name);
    this.#waiting.set(name, { name, input, take });
    if (this.#worker) this.#next();
    else this.#start();
  }

  drop(name: JobName): void {
    const running = this.#running;
    this.#waiting.delete(name);
    if (running?.name !== name || !running.take) return;
    running.take = undefined;
    setTimeout(() => this.#running === running && this.#start(), PATIENCE_MS);
  }

  #next(): void {
    const [job] = this.#waiting.values();
    if (this.#running || !job) return;
    const { name, input } = (this.#running = job);
    this.#waiting.delete(name);
    this.#worker?.postMessage({ name, input, settings: this.#settings } satisfies JobRequest);
  }

  #finish(failed: boolean): void {
    this.failed.value = failed;
    this.#running = undefined;
    this.#next();
  }

  /** Only its end can stop a worker's job. The old one stays until the new has loaded, which offline it may not. */
  #start(): void {
    if (this.#isStarting) return;
    this.#isStarting = true;
    const worker = new Worker(new URL('./checks.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => {
      this.#isStarting = false;
      if (!this.#worker) this.failed.value = true;
    };
    worker.onmessage = () => {
      this.#isStarting = false;
      if (this.#running?.take) worker.terminate();
      else this.#use(worker);
    };
  }

  #use(worker: Worker): void {
    this.#worker?.terminate();
    this.#worker = worker;
    worker.onerror = () => worker === this.#worker && this.#finish(true);
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      const take = this.#running?.take;
      this.#finish(false);
      take?.(data as never);
    };
    this.#finish(false);
  }
}
