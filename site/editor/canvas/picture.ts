import { computed } from '@preact/signals';
import { cellOf } from '../../../game/art/frames.ts';
import { wholeMap, type Scene } from '../../../game/scene/scene.ts';
import { overlap } from '../../../tools/edit/shapes.ts';
import type { Editor } from '../state/editor.ts';
import { Chunks } from './chunks.ts';
import { drawArena, drawGrid, drawProblems, drawReach, drawWiring } from './overlays.ts';
import { Pen } from './pen.ts';
import { planColours, tintCells } from './pixels.ts';

/** In CSS pixels. Below it a window holds more pictures than are worth the memory. */
const LEAST_CELL_FOR_ART = 6;

/** False if there is more to paint in the next frame. */
function drawMap(pen: Pen, scene: Scene, chunks: Chunks): boolean {
  const hasArt = pen.cellSize >= LEAST_CELL_FOR_ART;
  const visible = hasArt ? chunks.covering(scene, pen.visible, pen.cellSize * devicePixelRatio) : [];
  if (!hasArt || visible.some(({ picture }) => !picture))
    tintCells(pen, scene.level, planColours(scene.level, scene.details.theme));
  pen.context.imageSmoothingEnabled = pen.cellSize * devicePixelRatio < cellOf(scene.atlas);
  for (const { picture, area } of visible) if (picture) pen.context.drawImage(picture, ...pen.box(area));
  return !visible.some(({ stale }) => stale);
}

/** The proof and the lint are of the map as it last settled, so that a stroke never waits for them. */
function drawOverlays(pen: Pen, { work, lint, overlays, chosenProblem }: Editor): void {
  const [shown, { map, diagnostics }] = [work.shown.value, lint.value];
  const { level } = map;
  const sameSize = level.width === shown.width && level.height === shown.height;
  if (overlays.reach.value && sameSize) drawReach(pen, level);
  if (overlays.grid.value) drawGrid(pen, shown);
  if (overlays.arena.value && sameSize) drawArena(pen, level);
  if (overlays.wiring.value) drawWiring(pen, shown);
  if (sameSize) drawProblems(pen, level, diagnostics, chosenProblem.value);
}

/** Draws the canvas, at most once a frame, whenever something that it shows has changed. */
export function keepDrawn(editor: Editor, canvas: HTMLCanvasElement): void {
  const { work, viewport, atlas, overlays } = editor;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const scene = computed((): Scene => ({ atlas, level: work.shown.value, details: work.details.value }));
  const chunks = new Chunks();
  let frame = 0;

  const draw = (): void => {
    frame = 0;
    const [width, height] = Object.values(viewport.size.value).map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);
    const visible = overlap(viewport.visibleArea(), wholeMap(scene.value.level));
    if (visible.width === 0 || visible.height === 0) return;
    const pen = new Pen(context, viewport.view.value, visible);
    if (!drawMap(pen, scene.value, chunks)) drawSoon();
    drawOverlays(pen, editor);
  };
  const drawSoon = (): void => void (frame ||= requestAnimationFrame(draw));
  const sources = [
    scene,
    viewport.view,
    viewport.size,
    editor.lint,
    editor.chosenProblem,
    ...Object.values(overlays),
  ];
  for (const source of sources) source.subscribe(drawSoon);
}
