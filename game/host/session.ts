import type { Action, Controls, GameModule, LevelEntry, Run, Stage, StepResult } from './module.ts';
import type { Services } from './services.ts';
import { h } from './ui/dom.ts';

/** How long the end of a level plays out before its screen opens. */
const ENDING_TICKS = 50;

/** What a session tells the host. */
export interface SessionListener {
  started(run: Run): void;
  /** At the very tick. What it returns is called once the ending has played out. */
  ended(result: StepResult, run: Run): () => void;
  failed(error: unknown): void;
  pressed(action: Action): void;
}

/** One run from its loading to its disposal. Every call into it is guarded, and after a fault none is made. */
export interface Session {
  state(): 'loading' | 'playing' | 'ending';
  surface(): HTMLElement;
  tick(takeControls: () => Controls): void;
  draw(fraction: number): void;
  /** As of the last step. */
  score(): number;
  /** Has the run start itself again. False if it cannot. */
  restart(): boolean;
  retract(action: Action): void;
  /** Plays on after a loss, so that it can be undone. */
  reopen(): void;
  dispose(): void;
}

/** A fault in what is already over must not stop what comes next. */
export function guardDisposal(ended?: { dispose?(): void }): void {
  try {
    ended?.dispose?.();
  } catch (error) {
    console.error(error);
  }
}

function createStage(
  parent: HTMLElement,
  services: Services,
  press: Stage['press'],
  signal: AbortSignal,
): Stage {
  const { audio, settings, labels, notices } = services;
  return {
    element: parent.appendChild(h('div', { class: 'wo-run' })),
    signal,
    audio,
    settings,
    press,
    labelOf: (action) => labels.of(action)[0] ?? '',
    announce: notices.announce,
    notify: notices.notify,
  };
}

export function startSession(
  module: GameModule,
  level: LevelEntry,
  parent: HTMLElement,
  services: Services,
  listener: SessionListener,
): Session {
  const life = new AbortController();
  const stage = createStage(parent, services, listener.pressed, life.signal);
  let run: Run | undefined;
  let frozenFor = 0;
  let score = 0;
  let showEnding: (() => void) | undefined;

  const dispose = (): void => {
    const ended = run;
    run = undefined;
    life.abort();
    stage.element.remove();
    guardDisposal(ended);
  };
  const fail = (error: unknown): void => {
    if (life.signal.aborted) return;
    dispose();
    listener.failed(error);
  };
  const guarded = (use: (run: Run) => void): void => {
    try {
      if (run) use(run);
    } catch (error) {
      fail(error);
    }
  };
  const step = (run: Run, controls: Controls): void => {
    const result = run.step(controls);
    score = result.score;
    frozenFor = result.freezeTicks ?? 0;
    if (result.status === 'continue') return;
    frozenFor = result.status === 'stop' ? 1 : ENDING_TICKS;
    showEnding = listener.ended(result, run);
  };
  const load = async (): Promise<void> => {
    run = await module.start(level, stage);
    if (life.signal.aborted) dispose();
    else listener.started(run);
  };
  // Later, so that the listener never hears of a session that its caller does not hold yet.
  Promise.resolve().then(load).catch(fail);

  return {
    state: () => (!run ? 'loading' : showEnding ? 'ending' : 'playing'),
    surface: () => run?.surface ?? stage.element,
    tick: (takeControls) =>
      guarded((run) => {
        if (frozenFor <= 0 && !showEnding) step(run, takeControls());
        else if (--frozenFor === 0) showEnding?.();
      }),
    draw: (fraction) => guarded((run) => run.draw(frozenFor > 0 || showEnding ? 1 : fraction)),
    score: () => score,
    restart() {
      guarded((run) => run.restart?.());
      return run?.restart !== undefined;
    },
    retract: (action) => guarded((run) => (showEnding ? undefined : run.retract?.(action))),
    reopen() {
      showEnding = undefined;
      frozenFor = 0;
    },
    dispose,
  };
}
