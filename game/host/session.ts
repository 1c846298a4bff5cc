import type { Action, Run, Stage, StepResult } from './module.ts';
import type { Services } from './services.ts';
import { h } from './ui/dom.ts';

/** How long the end of a level plays out before its screen opens. */
const ENDING_TICKS = 50;

/** Whoever runs a session. */
interface Runner {
  start(stage: Stage): Run | Promise<Run>;
  started(run: Run): void;
  /** At the very tick. What it returns is called once the ending has played out. */
  ended(run: Run): () => void;
  failed(error: unknown): void;
  press(action: Action): void;
}

/** Frees something when the signal aborts, or now if it has. A fault in a listener stops nothing that comes next. */
export function disposeWith(signal: AbortSignal, owned: { dispose?(): void }): void {
  if (signal.aborted) owned.dispose?.();
  else signal.addEventListener('abort', () => owned.dispose?.());
}

/** One run from its loading to its disposal. Every call into it is guarded, and after a fault none is made. */
export class Session {
  /** None while it loads, and once it is disposed of. */
  run?: Run;
  /** Of the last step. */
  result: StepResult = { status: 'continue', score: 0 };
  readonly #element = h('div', { class: 'wo-run' });
  readonly #life = new AbortController();
  readonly #services: Services;
  readonly #runner: Runner;
  #frozenFor = 0;
  #showEnding?: () => void;

  constructor(services: Services, runner: Runner) {
    this.#services = services;
    this.#runner = runner;
    services.shell.stage.append(this.#element);
    this.#load().catch((error: unknown) => this.#fail(error));
  }

  get state(): 'loading' | 'playing' | 'ending' {
    return !this.run ? 'loading' : this.#showEnding ? 'ending' : 'playing';
  }

  guarded(use: (run: Run) => void): void {
    try {
      if (this.run) use(this.run);
    } catch (error) {
      this.#fail(error);
    }
  }

  tick(): void {
    this.guarded((run) => {
      if (this.#frozenFor <= 0 && !this.#showEnding) this.#step(run);
      else if (--this.#frozenFor === 0) this.#showEnding?.();
    });
  }

  draw(fraction: number): void {
    this.guarded((run) => run.draw(this.#frozenFor > 0 || this.#showEnding ? 1 : fraction));
  }

  /** Plays on, after a loss that is to be undone or a restart within the run. */
  reopen(): void {
    this.result = { status: 'continue', score: this.result.score };
    this.#showEnding = undefined;
    this.#frozenFor = 0;
    // Moves made since must not count.
    this.#services.input.releaseAll();
    this.#services.menus.closeAll();
  }

  dispose(): void {
    this.run = undefined;
    this.#life.abort();
    this.#element.remove();
  }

  async #load(): Promise<void> {
    const { audio, labels, shell } = this.#services;
    const { signal } = this.#life;
    // Later, so that the runner never hears of a session that it does not hold yet.
    await Promise.resolve();
    const run = await this.#runner.start({
      element: this.#element,
      signal,
      audio,
      settings: () => this.#services.settings,
      press: this.#runner.press,
      labelOf: (action) => labels.of(action)[0] ?? '',
      announce: shell.announce,
      notify: shell.notify,
    });
    disposeWith(signal, run);
    if (!signal.aborted) this.#runner.started((this.run = run));
  }

  #step(run: Run): void {
    const { status, freezeTicks = 0 } = (this.result = run.step(this.#services.input.take()));
    this.#frozenFor = status === 'continue' ? freezeTicks : status === 'stop' ? 1 : ENDING_TICKS;
    if (status !== 'continue') this.#showEnding = this.#runner.ended(run);
  }

  #fail(error: unknown): void {
    if (this.#life.signal.aborted) return;
    this.dispose();
    this.#runner.failed(error);
  }
}
