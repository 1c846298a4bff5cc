import { FRAME_SIZE, type Frame } from './frame.ts';
import { drawImage } from './image.ts';
import type { Sprite } from './sprite.ts';

/** Draws over the finished frame, in display coordinates. */
export interface Overlay {
  draw(frame: Frame): void;
}

export function drawOnFrame(frame: Frame, sprite: Sprite): void {
  if (sprite.isDrawn) drawImage(frame, FRAME_SIZE, sprite.image, sprite.x, sprite.y);
}

/** Pairs of sprites of which one shows at a time, such as the pips of a counter. All start on. */
export class ToggleOverlay implements Overlay {
  readonly #pairs: { on: Sprite; off: Sprite; isOn: boolean }[];

  constructor(pairs: readonly (readonly [on: Sprite, off: Sprite])[]) {
    this.#pairs = pairs.map(([on, off]) => ({ on, off, isOn: true }));
  }

  set(index: number, isOn: boolean): void {
    if (!(index in this.#pairs)) throw new RangeError(`The overlay has no pair ${index}.`);
    this.#pairs[index].isOn = isOn;
  }

  setTagged(tag: string, isOn: boolean): void {
    for (const pair of this.#pairs)
      if (pair.on.tags.includes(tag) || pair.off.tags.includes(tag)) pair.isOn = isOn;
  }

  draw(frame: Frame): void {
    for (const { on, off, isOn } of this.#pairs) drawOnFrame(frame, isOn ? on : off);
  }
}
