import {
  ACTION,
  COLOUR,
  drawOnFrame,
  EMPTY,
  paintImage,
  Sprite,
  type Action,
  type Frame,
} from '../turn/index.ts';
import { DETACH_PLANS } from './merge-plans.ts';
import { Merge } from './merge.ts';

/** Merge, in which action 5 lets go of every piece, where it is. */
export class MergeDetach extends Merge {
  /** What the fused player is made of, the original player first. Empty while it is alone. */
  #parts: Sprite[] = [];

  constructor() {
    super('merge-detach', DETACH_PLANS, [1, 2, 3, 4, 5]);
    this.camera.overlays = [{ draw: (frame) => this.#markOriginal(frame) }];
  }

  protected override onEnterLevel(): void {
    this.#parts = [];
  }

  protected override step(action: Action): void {
    if (action.id === ACTION.interact && this.#parts.length > 0) this.#detach();
    const player = this.level.named('player');
    const { x, y } = player;
    super.step(action);
    for (const part of this.#parts) part.moveBy(player.x - x, player.y - y);
  }

  protected override fuse(pieces: Sprite[]): void {
    if (this.#parts.length === 0) this.#parts.push(this.level.named('player'));
    this.#parts.push(...pieces);
    super.fuse(pieces);
  }

  protected override onOutOfPieces(): void {
    // Nothing is lost, as the pieces can be let go again.
  }

  #detach(): void {
    this.level.remove(this.level.named('player'));
    this.level.sprites.push(...this.#parts.splice(0));
  }

  #markOriginal(frame: Frame): void {
    if (this.#parts.length === 0) return;
    const { scale } = this.camera.fit;
    const isInside = (along: number): boolean => along > 0 && along < scale - 1;
    const mark = paintImage(scale, scale, (x, y) => (isInside(x) && isInside(y) ? COLOUR.white : EMPTY));
    drawOnFrame(frame, new Sprite(mark, this.camera.toDisplay(this.#parts[0])));
  }
}
