import type { Area } from '../../../game/level/level.ts';
import type { GridPoint } from '../../../tools/edit/shapes.ts';
import { viewport } from './viewport.ts';

/** A canvas to draw on in cells. Edges fall on whole device pixels, so that neighbours leave no seam. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** The part of the map that is in sight. */
  readonly visible: Area;
  /** The part of that which is being drawn again. */
  readonly redrawn: Area;
  /** In CSS pixels. */
  readonly cellSize = viewport.view.peek().cellSize;
  readonly #corner = viewport.view.peek();

  constructor(context: CanvasRenderingContext2D, visible: Area, redrawn: Area) {
    this.context = context;
    this.visible = visible;
    this.redrawn = redrawn;
  }

  at({ x, y }: GridPoint): [x: number, y: number] {
    const [left, top] = [this.#corner.x + x * this.cellSize, this.#corner.y + y * this.cellSize];
    return [Math.round(left * devicePixelRatio), Math.round(top * devicePixelRatio)];
  }

  middleOf({ x, y }: GridPoint): [x: number, y: number] {
    return this.at({ x: x + 0.5, y: y + 0.5 });
  }

  /** Through the middles of cells. */
  line(points: readonly GridPoint[]): Path2D {
    const path = new Path2D();
    for (const point of points) path.lineTo(...this.middleOf(point));
    return path;
  }

  box(area: Area): [x: number, y: number, width: number, height: number] {
    const [left, top] = this.at(area);
    const [right, bottom] = this.at({ x: area.x + area.width, y: area.y + area.height });
    return [left, top, right - left, bottom - top];
  }

  /** Until the context is restored, all else stays as it is. */
  clip(): void {
    this.context.clip(this.#outline(this.redrawn));
  }

  /** Over a dark edge, so that it shows on any floor. */
  stroke(path: Path2D, colour: string, dashed = false): void {
    const { context } = this;
    const width = Math.max(1, Math.min(2.5, this.cellSize / 10)) * devicePixelRatio;
    context.setLineDash(dashed ? [4 * width, 3 * width] : []);
    Object.assign(context, { strokeStyle: '#000a', lineWidth: 2 * width });
    context.stroke(path);
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    context.stroke(path);
  }

  frame(area: Area, colour: string, dashed = false): void {
    const path = this.#outline(area);
    this.context.fillStyle = `${colour}30`;
    this.context.fill(path);
    this.stroke(path, colour, dashed);
  }

  #outline(area: Area): Path2D {
    const path = new Path2D();
    path.rect(...this.box(area));
    return path;
  }
}
