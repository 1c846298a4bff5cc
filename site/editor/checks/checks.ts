import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Level } from '../../../game/level/level.ts';
import { chained, type Edit } from '../../../tools/edit/consequences.ts';
import type { LevelFile } from '../../../tools/edit/level-file.ts';
import type { Diagnostic } from '../../../tools/lint/diagnostic.ts';
import type { Design } from '../design/job.ts';
import type { Workspace } from '../state/workspace.ts';
import { Background, cellsOf } from './background.ts';
import type { PlainSettings } from './checks.worker.ts';
import type { Lint } from './jobs.ts';

/** An answer's cells mean nothing on a map of another size. */
export function ifOfSize<Found extends Pick<Lint, 'size'>>(level: Level, found: Found | null): Found | null {
  return found?.size.width === level.width && found.size.height === level.height ? found : null;
}

/** What is known about the level. It is all worked out off the page's thread, so it may lag an edit. */
export class Checks {
  readonly background: Background;
  /** The last answer, which stays in sight until the next. Null before the first. */
  readonly lint = signal<Lint | null>(null);
  readonly diagnostics = computed((): readonly Diagnostic[] => this.lint.value?.diagnostics ?? []);
  /** Whether `lint` is of an earlier map than the one that last came to rest. */
  readonly isBehind = signal(true);
  /** A worker of its own, so that a long analysis never holds up the lint. */
  readonly analyst: Background;
  /** Null unless it is being followed. */
  readonly design = signal<Design | null>(null);
  readonly isDesignBehind = signal(true);
  readonly #settled: ReadonlySignal<LevelFile>;
  readonly #work: Workspace;
  #untold: { readonly before: Level; readonly edit: Edit } | undefined;

  constructor(work: Workspace, settled: ReadonlySignal<LevelFile>, settings: PlainSettings) {
    this.#work = work;
    this.#settled = settled;
    this.background = new Background(settings);
    this.analyst = new Background(settings);
    settled.subscribe((file) => {
      this.isBehind.value = true;
      this.background.run('lint', file, (lint) => {
        this.lint.value = lint;
        this.isBehind.value = false;
      });
    });
  }

  /** Keeps `design` up to date, until the function that it gives is called. */
  followDesign(): () => void {
    const stop = this.#settled.subscribe((file) => {
      this.isDesignBehind.value = true;
      this.analyst.run('design', file, (design) => {
        this.design.value = design;
        this.isDesignBehind.value = false;
      });
    });
    return () => {
      stop();
      this.analyst.drop('design');
      this.design.value = null;
    };
  }

  /** Edits that come faster than their answers are judged as one, so that none goes untold. */
  compare(from: Level, latest: Edit, tell: (consequences: readonly string[]) => void): void {
    const earlier = this.#untold?.edit.level === from ? this.#untold : undefined;
    const before = earlier?.before ?? from;
    const edit = earlier ? chained(before, earlier.edit, latest) : latest;
    const { level, movedTo } = edit;
    const shown = this.#work.level.peek();
    this.#untold = { before, edit };
    const table = movedTo && new Int32Array(before.tiles.length).map((_, cell) => movedTo(cell));
    const input = { before: cellsOf(before), after: cellsOf(level), movedTo: table };
    this.background.run('compare', input, (consequences) => {
      this.#untold = undefined;
      if (this.#work.level.peek() === shown) tell(consequences);
    });
  }
}
