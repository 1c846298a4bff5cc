import { batch, computed, effect, signal } from '@preact/signals';
import type { Level } from '../../../game/level/level.ts';
import { parseMap } from '../../../game/level/parse.ts';
import { writeLevel } from '../../../game/level/write.ts';
import type { Sidecar } from '../../../schema/generated/sidecar.js';
import { amended, pushed, redone, undone, type History } from '../../../tools/edit/history.ts';
import { DEFAULT_NAME, fileDetails, type LevelFile } from '../../../tools/edit/level-file.ts';
import { starterLevel } from '../../../tools/edit/paint.ts';
import { formatMap } from '../../../tools/lint/format.ts';
import { DRAFT_PREFIX, listRecords, readRecord } from '../records.ts';
import { registry, store } from './pack.ts';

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

const SETTLE_MS = 150;

export const BLANK: LevelFile = { name: DEFAULT_NAME, text: writeLevel(starterLevel(registry)), sidecar: {} };

/** This tab's own draft after a reload, and otherwise the latest. */
export const resumed =
  readRecord(store, String(history.state?.draft)) ?? listRecords(store, DRAFT_PREFIX).at(0);

/** An edge that is all spaces is not written, and the canvas must have the size of the text. */
function asWritten(level: Level): Level {
  const read = registry.space && parseMap(writeLevel(level), registry);
  return read?.readable && read.level.tiles.length !== level.tiles.length ? read.level : level;
}

export function readText(text: string): Reading {
  const map = parseMap(text, registry);
  return { level: map.level, drawable: formatMap(map).text !== undefined };
}

function bytesOf({ level, typed }: Snapshot): number {
  return level.tiles.byteLength + level.digits.byteLength + 2 * (typed?.length ?? 0);
}

function snapshotOf({ name, text, sidecar }: LevelFile): Snapshot {
  return { ...readText(text), typed: text, name, sidecar };
}

function historyOf(file: LevelFile, earlier: readonly LevelFile[] = []): History<Snapshot> {
  return { past: earlier.map(snapshotOf), present: snapshotOf(file), future: [] };
}

/** The level being edited, with its undo history. */
class Workspace {
  readonly #history = signal(historyOf(resumed ?? BLANK));
  #lastTyping = { field: '', at: 0 };
  /** What a stroke would leave if it ended now. */
  readonly preview = signal<Level | null>(null);
  readonly snapshot = computed(() => this.#history.value.present);
  readonly level = computed(() => this.snapshot.value.level);
  readonly shown = computed(() => this.preview.value ?? this.level.value);
  /** While false, the canvas shows a guess and changes nothing, so that the text is not lost. */
  readonly drawable = computed(() => this.snapshot.value.drawable);
  readonly details = computed(() => fileDetails(this.snapshot.value));
  readonly #written = computed(() => writeLevel(this.level.value));
  readonly file = computed((): LevelFile => {
    const { name, sidecar, typed } = this.snapshot.value;
    return { name, sidecar, text: typed ?? this.#written.value };
  });

  /** `earlier` is what undo leads back to, oldest first. */
  load(file: LevelFile, earlier: readonly LevelFile[]): void {
    this.#change(historyOf(file, earlier));
  }

  /** What undo would lead back to, latest first. */
  *earlier(): Iterable<LevelFile> {
    for (const { name, sidecar, typed, level } of this.#history.peek().past.toReversed())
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
    if (text !== this.file.peek().text) this.#record({ ...readText(text), typed: text }, field);
  }

  /** Replaces the name, or the whole sidecar. */
  replace(change: Partial<Omit<LevelFile, 'text'>>, field?: string): void {
    this.#record(change, field);
  }

  /** Changes some of the details, and leaves the rest. */
  describe(change: Sidecar, field?: string): void {
    this.#record({ sidecar: { ...this.snapshot.peek().sidecar, ...change } }, field);
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.#history.value[way === 'undo' ? 'past' : 'future'].length > 0;
  }

  undo(): void {
    this.#change(undone(this.#history.peek()));
  }

  redo(): void {
    this.#change(redone(this.#history.peek()));
  }

  #record(change: Partial<Snapshot>, field = ''): void {
    const [steps, last] = [this.#history.peek(), this.#lastTyping];
    const goesOn = field !== '' && field === last.field && Date.now() - last.at < TYPING_PAUSE_MS;
    const next = { ...steps.present, ...change };
    this.#change(goesOn ? amended(steps, next) : pushed(steps, next, bytesOf), field);
  }

  #change(steps: History<Snapshot>, field = ''): void {
    this.#lastTyping = { field, at: Date.now() };
    batch(() => {
      this.preview.value = null;
      this.#history.value = steps;
    });
  }
}

export const work = new Workspace();

/** The work as it last came to rest. What is too slow to do during a stroke follows this. */
export const settled = signal(work.file.value);
effect(() => {
  const isAtRest = work.shown.value === work.snapshot.value.level;
  const timer = isAtRest ? setTimeout(() => (settled.value = work.file.value), SETTLE_MS) : undefined;
  return () => clearTimeout(timer);
});
