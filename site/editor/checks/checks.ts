// What is known about the level. It is all worked out off the page's thread, so it may lag an edit.
import { computed, signal } from '@preact/signals';
import type { Level } from '../../../game/level/level.ts';
import { chained, type Edit } from '../../../tools/edit/consequences.ts';
import { sameSize } from '../../../tools/edit/shapes.ts';
import { warn } from '../state/notices.ts';
import { registry, rules } from '../state/pack.ts';
import { settled, work } from '../state/workspace.ts';
import { Background, cellsOf } from './background.ts';
import type { Answer } from './checks.worker.ts';

/** A job that is run again whenever the work comes to rest. Each has a worker, so that none holds up another. */
export class Check<Name extends 'lint' | 'design'> {
  readonly background = new Background({ registry: registry.data, rules });
  /** The last answer, which stays in sight until the next. */
  readonly latest = signal<Answer<Name> | null>(null);
  /** The same, unless it is of a map of another size, on which its cells mean nothing. */
  readonly fitting = computed(() => {
    const answer = this.latest.value;
    return answer && sameSize(answer.size, work.level.value) ? answer : null;
  });
  /** Whether the answer is of an earlier map than the one that last came to rest. */
  readonly isBehind = signal(true);
  readonly #name: Name;

  constructor(name: Name) {
    this.#name = name;
  }

  /** Keeps the answer up to date, until the function that it gives is called. */
  follow(): () => void {
    const stop = settled.subscribe((file) => {
      this.isBehind.value = true;
      this.background.run(this.#name, file, (answer) => {
        this.latest.value = answer;
        this.isBehind.value = false;
      });
    });
    return () => {
      stop();
      this.background.drop(this.#name);
      this.latest.value = null;
    };
  }
}

export const linting = new Check('lint');
export const analysis = new Check('design');
export const diagnostics = computed(() => linting.latest.value?.diagnostics ?? []);

/** Edits that come faster than their answers are judged as one, so that none goes untold. */
let untold: { readonly before: Level; readonly edit: Edit } | undefined;

/** Says how an edit changed the level's meaning, if it did, after the `news` that was said of it at once. */
export function tellConsequences(from: Level, latest: Edit, news = ''): void {
  const earlier = untold?.edit.level === from ? untold : undefined;
  const before = earlier?.before ?? from;
  const edit = earlier ? chained(before, earlier.edit, latest) : latest;
  const { level, movedTo } = edit;
  const shown = work.level.peek();
  untold = { before, edit };
  const table = movedTo && new Int32Array(before.tiles.length).map((_, cell) => movedTo(cell));
  const input = { before: cellsOf(before), after: cellsOf(level), movedTo: table };
  linting.background.run('compare', input, (consequences) => {
    untold = undefined;
    if (work.level.peek() === shown && consequences.length > 0)
      warn([news, ...consequences].join(' ').trim());
  });
}
