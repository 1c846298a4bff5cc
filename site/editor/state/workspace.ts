import { batch, computed, signal } from '@preact/signals';
import type { Level } from '../../../game/level/level.ts';
import { parseMap } from '../../../game/level/parse.ts';
import type { Registry } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { History } from '../../../tools/edit/history.ts';
import { fileDetails, type LevelFile } from '../../../tools/edit/level-file.ts';
import { formatMap } from '../../../tools/lint/format.ts';

interface Reading {
  readonly level: Level;
  /** Whether writing the level back would lose nothing of the text. */
  readonly drawable: boolean;
}

interface Snapshot extends Reading, Omit<LevelFile, 'text'> {
  /** The text just as it was typed or opened. Null once the canvas has changed the map. */
  readonly typed: string | null;
}

/** Typing in one field is one undo step until it pauses for this long. */
const TYPING_PAUSE_MS = 1500;

/** An edge that is all spaces is not written, and the canvas must have the size of the text. */
function asWritten(level: Level): Level {
  const read = level.registry.space && parseMap(writeLevel(level), level.registry);
  return read?.readable && read.level.tiles.length !== level.tiles.length ? read.level : level;
}

export function readText(text: string, registry: Registry): Reading {
  const map = parseMap(text, registry);
  return { level: map.level, drawable: formatMap(map).text !== undefined };
}

function bytesOf({ level, typed }: Snapshot): number {
  return level.tiles.byteLength + level.digits.byteLength + 2 * (typed?.length ?? 0);
}

/** The level being edited, with its undo history. */
export class Workspace {
  /** What a stroke would leave if it ended now. */
  readonly preview = signal<Level | null>(null);
  readonly snapshot = computed((): Snapshot => this.#history.value.steps.present);
  readonly canUndo = computed(() => this.#history.value.steps.canUndo);
  readonly canRedo = computed(() => this.#history.value.steps.canRedo);
  readonly level = computed(() => this.snapshot.value.level);
  readonly shown = computed(() => this.preview.value ?? this.level.value);
  /** While false, the canvas shows a guess and changes nothing, so that the text is not lost. */
  readonly drawable = computed(() => this.snapshot.value.drawable);
  readonly details = computed(() => fileDetails(this.snapshot.value));
  readonly theme = computed(() => this.details.value.theme);
  readonly #written = computed(() => writeLevel(this.level.value));
  readonly file = computed((): LevelFile => {
    const { name, sidecar, typed } = this.snapshot.value;
    return { name, sidecar, text: typed ?? this.#written.value };
  });

  readonly #registry: Registry;
  readonly #history;
  #lastTyping = { field: '', at: 0 };

  constructor(registry: Registry, file: LevelFile) {
    this.#registry = registry;
    this.#history = signal(this.#historyOf([file]));
  }

  /** `earlier` is what undo leads back to, oldest first. */
  load(file: LevelFile, earlier: readonly LevelFile[]): void {
    this.#lastTyping.field = '';
    batch(() => {
      this.preview.value = null;
      this.#history.value = this.#historyOf([...earlier, file]);
    });
  }

  /** What undo would lead back to, latest first. */
  *earlier(): Iterable<LevelFile> {
    for (const { name, sidecar, typed, level } of this.#history.peek().steps.past.toReversed())
      yield { name, sidecar, text: typed ?? writeLevel(level) };
  }

  /** Takes a change made on the canvas. */
  draw(level: Level): void {
    if (level === this.level.peek() || !this.drawable.peek()) this.preview.value = null;
    else this.#record({ level: asWritten(level), typed: null });
  }

  /** Replaces text that could not be read with certainty by what the canvas shows. */
  acceptGuess(): void {
    this.#record({ typed: null, drawable: true });
  }

  /** `field` names where it was typed; without it, the change is a step of its own. */
  setText(text: string, field?: string): void {
    if (text !== this.file.peek().text)
      this.#record({ ...readText(text, this.#registry), typed: text }, field);
  }

  describe(change: Partial<Omit<LevelFile, 'text'>>, field?: string): void {
    this.#record(change, field);
  }

  undo(): void {
    this.#change('', (steps) => steps.undo());
  }

  redo(): void {
    this.#change('', (steps) => steps.redo());
  }

  #historyOf(files: readonly LevelFile[]): { steps: History<Snapshot> } {
    const [first, ...later] = files.map(({ name, text, sidecar }): Snapshot => ({
      ...readText(text, this.#registry),
      typed: text,
      name,
      sidecar,
    }));
    const steps = new History(first, bytesOf);
    for (const snapshot of later) steps.push(snapshot);
    return { steps };
  }

  #record(change: Partial<Snapshot>, field = ''): void {
    const last = this.#lastTyping;
    const goesOn = field !== '' && field === last.field && Date.now() - last.at < TYPING_PAUSE_MS;
    this.#change(field, (steps) => steps[goesOn ? 'amend' : 'push']({ ...steps.present, ...change }));
  }

  #change(field: string, act: (steps: History<Snapshot>) => void): void {
    const { steps } = this.#history.peek();
    act(steps);
    this.#lastTyping = { field, at: Date.now() };
    batch(() => {
      this.preview.value = null;
      this.#history.value = { steps };
    });
  }
}
