const MAX_STEPS = 500;
const MAX_BYTES = 64 * 1024 * 1024;

/** Undo and redo over whole snapshots. The oldest are forgotten to keep the memory bounded. */
export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #present: T;
  readonly #bytesOf: (snapshot: T) => number;

  constructor(first: T, bytesOf: (snapshot: T) => number) {
    this.#present = first;
    this.#bytesOf = bytesOf;
  }

  get present(): T {
    return this.#present;
  }

  /** Oldest first. */
  get past(): readonly T[] {
    return this.#past;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Starts a new step. The last one can always be undone, however large. */
  push(snapshot: T): void {
    this.#past.push(this.#present);
    this.amend(snapshot);
    let bytes = this.#past.reduce((sum, old) => sum + this.#bytesOf(old), 0);
    while (this.#past.length > MAX_STEPS || (bytes > MAX_BYTES && this.#past.length > 1)) {
      bytes -= this.#bytesOf(this.#past.shift() as T);
    }
  }

  /** Carries the last step further, as typing does. */
  amend(snapshot: T): void {
    this.#present = snapshot;
    this.#future = [];
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(this.#present);
    this.#present = from.pop() as T;
  }
}
