import { COLOUR, copyOf, FRAME_SIDE, type Frame } from './frame.ts';
import { drawImage } from './image.ts';
import type { Size } from './level.ts';
import type { Overlay } from './overlay.ts';
import type { Sprite } from './sprite.ts';

export interface CameraOptions extends Partial<Size> {
  readonly x?: number;
  readonly y?: number;
  readonly background?: number;
  readonly letterBox?: number;
  readonly overlays?: readonly Overlay[];
}

export interface Position {
  readonly x: number;
  readonly y: number;
}

/** How the view sits on the display: enlarged by `scale`, with its corner at (x, y). */
export interface Fit extends Position {
  readonly scale: number;
}

/** They are mostly in order already, and a sort would take as long as the drawing. */
function backToFront(sprites: readonly Sprite[]): readonly Sprite[] {
  for (let index = 1; index < sprites.length; index++)
    if (sprites[index - 1].layer > sprites[index].layer) return sprites.toSorted((a, b) => a.layer - b.layer);
  return sprites;
}

/** Looks at up to 64×64 cells of a level, and enlarges them by a whole number to fill the frame. */
export class Camera {
  x: number;
  y: number;
  background: number;
  letterBox: number;
  overlays: readonly Overlay[];
  #size: Size = { width: FRAME_SIDE, height: FRAME_SIDE };
  readonly #view = new Uint8Array(FRAME_SIDE * FRAME_SIDE);
  #last?: { readonly letterBox: number; readonly view: Uint8Array; readonly display: Frame };

  constructor(options: CameraOptions = {}) {
    this.x = options.x ?? 0;
    this.y = options.y ?? 0;
    this.background = options.background ?? COLOUR.black;
    this.letterBox = options.letterBox ?? COLOUR.black;
    this.overlays = options.overlays ?? [];
    this.resize({ width: options.width ?? FRAME_SIDE, height: options.height ?? FRAME_SIDE });
  }

  get fit(): Fit {
    const { width, height } = this.#size;
    const scale = Math.floor(FRAME_SIDE / Math.max(width, height));
    return { scale, x: (FRAME_SIDE - width * scale) >> 1, y: (FRAME_SIDE - height * scale) >> 1 };
  }

  resize({ width, height }: Size): void {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= FRAME_SIDE)) {
      throw new RangeError(
        `A camera's sides run from 1 to ${FRAME_SIDE}, so it cannot be ${width}×${height}.`,
      );
    }
    this.#size = { width, height };
    this.#last = undefined;
  }

  /** The cell under a point of the display, or null in the letterbox and beyond. */
  toGrid(point: Position): Position | null {
    const { fit } = this;
    const x = Math.floor((point.x - fit.x) / fit.scale);
    const y = Math.floor((point.y - fit.y) / fit.scale);
    return x >= 0 && y >= 0 && x < this.#size.width && y < this.#size.height
      ? { x: x + this.x, y: y + this.y }
      : null;
  }

  /** The top-left corner of a cell on the display. */
  toDisplay(cell: Position): Position {
    const { fit } = this;
    return { x: (cell.x - this.x) * fit.scale + fit.x, y: (cell.y - this.y) * fit.scale + fit.y };
  }

  /** A `backdrop` of the view's size takes the place of the background. */
  render(sprites: readonly Sprite[], backdrop?: Uint8Array): Frame {
    const view = this.#view;
    const size = this.#size;
    if (backdrop) view.set(backdrop);
    else view.fill(this.background, 0, size.width * size.height);
    for (const sprite of backToFront(sprites)) {
      if (sprite.isDrawn) drawImage(view, size, sprite.image, sprite.x - this.x, sprite.y - this.y);
    }
    const fillsFrame = size.width === FRAME_SIDE && size.height === FRAME_SIDE;
    const frame = copyOf(fillsFrame ? view : this.#enlarged());
    for (const overlay of this.overlays) overlay.draw(frame);
    return frame;
  }

  /** The view on the display. Few cells change from one frame to the next, so only those are painted. */
  #enlarged(): Frame {
    const { width, height } = this.#size;
    const { scale, x: left, y: top } = this.fit;
    if (this.#last?.letterBox !== this.letterBox) {
      const blank = (): Frame => new Uint8Array(this.#view.length).fill(this.letterBox);
      this.#last = { letterBox: this.letterBox, view: blank(), display: blank() };
    }
    const view = this.#view;
    const { view: before, display } = this.#last;
    for (let cell = 0; cell < width * height; cell++) {
      if (view[cell] === before[cell]) continue;
      before[cell] = view[cell];
      const corner = (top + Math.floor(cell / width) * scale) * FRAME_SIDE + left + (cell % width) * scale;
      for (let y = 0; y < scale; y++) {
        for (let x = 0; x < scale; x++) display[corner + y * FRAME_SIDE + x] = view[cell];
      }
    }
    return display;
  }
}
