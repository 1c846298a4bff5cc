import type { GridPoint } from '../../../tools/edit/shapes.ts';

/** One use of a tool. Nothing is final before `end`, because a second finger or Escape may call it off. */
export interface Gesture {
  move(to: GridPoint): void;
  end(): void;
  cancel?(): void;
}

/** The one gesture under way, whether the pointer or the keyboard began it. */
export class ActiveGesture {
  #gesture: Gesture | undefined;

  get busy(): boolean {
    return this.#gesture !== undefined;
  }

  begin(gesture: Gesture | undefined): void {
    this.#gesture = gesture;
  }

  move(to: GridPoint): void {
    this.#gesture?.move(to);
  }

  end(): void {
    this.#release()?.end();
  }

  cancel(): void {
    this.#release()?.cancel?.();
  }

  #release(): Gesture | undefined {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    return gesture;
  }
}
