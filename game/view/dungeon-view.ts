import { ART_CELL, cellOf } from '../art/frames.ts';
import { cellAt, NO_CELL, type Cell } from '../level/level.ts';
import type { Scene } from '../scene/scene.ts';
import type { Point } from '../sim/geometry.ts';
import type { Hero, World } from '../sim/world.ts';
import { createChunks } from './chunks.ts';
import type { Pointing } from './layers/hint.ts';
import type { LoadedAtlas } from './load-atlas.ts';
import { middleOfCell } from './space.ts';
import { createSpritePool } from './sprite-pool.ts';
import { createSurface } from './surface.ts';
import { startSegment, type Segment } from './segment.ts';
import { createTextures } from './textures.ts';

export interface ViewOptions {
  reducedMotion(): boolean;
  /** Lies over the part of the view that no panel or control covers. The camera keeps the hero there. */
  readonly clear?: HTMLElement;
  /** Scales a small map so that all of it is in view. */
  readonly fitsRoom?: boolean;
}

/** Draws runs, one after another, with one renderer. It never changes a world. */
export interface DungeonView {
  /** Starts on a run. The view moves to the start of the container, which must be positioned, and fills it. */
  show(container: HTMLElement, world: World, details: Scene['details'], options: ViewOptions): void;
  /** Call it after every step. The ghost is the hero of another run. */
  tick(world: World, ghost?: Hero | null): void;
  /** Jumps to another moment of the run, as after a seek or an undo. */
  cut(world: World, ghost?: Hero | null): void;
  /** `fraction` is how far time has gone from the last tick to the next. */
  draw(fraction: number, pointing?: Pointing): void;
  /** Whether the whole map lies in the clear part. */
  showsAll(): boolean;
  /** The middle of a cell's top edge, in CSS pixels from the corner of the clear part. */
  placeOf(cell: Cell): Point;
  /** The cell at a place that is given from 0 to 1 across and down the container, or `NO_CELL`. */
  cellAt(place: Point): Cell;
  /** The first two are also on the view's element, as `data-renderer` and `data-textures`. */
  stats(): { renderer: string; textures: number; sprites: number };
  dispose(): void;
}

/** After a stall, effects go on from where they were. */
const LONGEST_FRAME_SECONDS = 0.1;

export async function createDungeonView(atlas: LoadedAtlas): Promise<DungeonView> {
  const surface = await createSurface(cellOf(atlas) / ART_CELL);
  const textures = createTextures(atlas);
  const chunks = createChunks();
  const pool = createSpritePool(textures);
  const parts = { chunks, pool, viewport: surface.viewport };
  const countTextures = (): number => textures.count() + chunks.count();
  let run: { readonly scene: Scene; readonly options: ViewOptions; segment: Segment } | undefined;
  let drawnAt = 0;

  return {
    show(container, world, details, options) {
      surface.moveTo(container, options.clear, options.fitsRoom ? world.level : undefined);
      const scene = { atlas, level: world.level, details };
      run = {
        scene,
        options,
        segment: startSegment(parts, scene, { world, ghost: null }, options.reducedMotion),
      };
      run.segment.fadeIn();
      drawnAt = performance.now();
    },
    tick: (world, ghost = null) => run?.segment.tick({ world, ghost }),
    cut(world, ghost = null) {
      if (run) run.segment = startSegment(parts, run.scene, { world, ghost }, run.options.reducedMotion);
    },
    draw(fraction, pointing) {
      if (!run) return;
      const now = performance.now();
      run.segment.paint(fraction, Math.min((now - drawnAt) / 1000, LONGEST_FRAME_SECONDS), pointing);
      drawnAt = now;
      surface.render(pool.container);
      const { dataset } = surface.element;
      const count = String(countTextures());
      if (dataset.textures !== count) dataset.textures = count;
    },
    showsAll() {
      const { clear } = surface.viewport();
      const level = run?.scene.level;
      return !!level && level.width * ART_CELL <= clear.width && level.height * ART_CELL <= clear.height;
    },
    placeOf(cell) {
      if (!run) return { x: 0, y: 0 };
      const { zoom, density, clear } = surface.viewport();
      const sight = run.segment.sight();
      const { x, y } = middleOfCell(run.scene.level, cell);
      const toCss = (length: number): number => (length * zoom) / density;
      return { x: toCss(x - sight.x - clear.x), y: toCss(y - ART_CELL / 2 - sight.y - clear.y) };
    },
    cellAt(place) {
      if (!run) return NO_CELL;
      const { x, y, width, height } = run.segment.sight();
      const lane = (start: number, share: number, length: number): number =>
        Math.floor((start + share * length) / ART_CELL);
      return cellAt(run.scene.level, lane(x, place.x, width), lane(y, place.y, height));
    },
    stats: () => ({
      renderer: surface.rendererName(),
      textures: countTextures(),
      sprites: pool.container.children.length,
    }),
    dispose() {
      run = undefined;
      pool.container.destroy({ children: true });
      chunks.dispose();
      textures.dispose();
      surface.dispose();
    },
  };
}
