import { computed } from '@preact/signals';
import { tileAt, type Area, type Level } from '../../../game/level/level.ts';
import { REACH_OF_CHANGE, wholeMap, type Scene } from '../../../game/scene/scene.ts';
import { endOf } from '../../../tools/edit/pairs.ts';
import { areaCells, changedArea, grown, isEmpty, overlap, sameSize } from '../../../tools/edit/shapes.ts';
import { analysis, linting } from '../checks/checks.ts';
import { chosenProblem, hiddenOverlays } from '../state/editor.ts';
import { atlas } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { Chunks, detailFor } from './chunks.ts';
import { drawOverlays } from './overlays.ts';
import { Pen } from './pen.ts';
import { planColours, tintCells } from './pixels.ts';
import { viewport } from './viewport.ts';

/** In CSS pixels. Below it a window holds more pictures than are worth the memory. */
const LEAST_CELL_FOR_ART = 6;

const NOWHERE: Area = { x: 0, y: 0, width: 0, height: 0 };

function touchesWiring(before: Level, after: Level, area: Area): boolean {
  return areaCells(after, area).some(
    (cell) =>
      (before.tiles[cell] !== after.tiles[cell] || before.digits[cell] !== after.digits[cell]) &&
      (endOf(tileAt(before, cell)) ?? endOf(tileAt(after, cell))),
  );
}

/** Where two scenes of one size look different. Null if that may be anywhere, as a new gate recolours others. */
function difference(old: Scene, { level, details }: Scene): Area | null {
  if (JSON.stringify(old.details) !== JSON.stringify(details)) return null;
  const changed = old.level !== level && changedArea(old.level, level);
  if (!changed) return NOWHERE;
  return touchesWiring(old.level, level, changed) ? null : grown(changed, REACH_OF_CHANGE);
}

/** False if there is more to paint in the next frame. */
function drawMap(pen: Pen, scene: Scene, chunks: Chunks): boolean {
  const hasArt = pen.cellSize >= LEAST_CELL_FOR_ART;
  const visible = hasArt ? chunks.covering(scene, pen.visible) : [];
  if (!hasArt || visible.some(({ picture }) => !picture)) tintCells(pen, scene.level, planColours(scene));
  pen.context.imageSmoothingEnabled = pen.cellSize * devicePixelRatio < chunks.detail;
  for (const { picture, area } of visible) if (picture) pen.context.drawImage(picture, ...pen.box(area));
  return !visible.some(({ stale }) => stale);
}

/** Draws the canvas, at most once a frame. A stroke draws only the cells round it again. */
export function keepDrawn(canvas: HTMLCanvasElement): void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const scene = computed((): Scene => ({ atlas, level: work.shown.value, details: work.details.value }));
  let drawn = scene.value;
  let chunks: Chunks | undefined;
  // The last level whose wires differed, so that a stroke of other tiles never works them out.
  let wired = drawn.level;
  let isAllStale = true;
  let frame = 0;

  const draw = (): void => {
    const [old, now, view] = [drawn, scene.value, viewport.view.value];
    const isSameSize = sameSize(old.level, now.level);
    const changed = isSameSize ? difference(old, now) : null;
    const detail = detailFor(view.cellSize * devicePixelRatio);
    if (!isSameSize || chunks?.detail !== detail) chunks = new Chunks(detail);
    chunks.spoil(changed ?? wholeMap(now.level));
    if (!changed) wired = now.level;
    const part = isAllStale ? null : changed;
    [frame, drawn, isAllStale] = [0, now, false];

    const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const visible = overlap(viewport.visibleArea(), wholeMap(now.level));
    const pen = new Pen(context, visible, overlap(part ?? visible, visible));
    context.save();
    if (part) pen.clip();
    context.clearRect(0, 0, width, height);
    if (!isEmpty(pen.redrawn)) {
      if (!drawMap(pen, now, chunks)) drawAllSoon();
      drawOverlays(pen, wired);
    }
    context.restore();
  };
  const drawSoon = (): void => void (frame ||= requestAnimationFrame(draw));
  const drawAllSoon = (): void => {
    isAllStale = true;
    drawSoon();
  };
  scene.subscribe(drawSoon);
  for (const source of [viewport.view, linting.latest, analysis.latest, chosenProblem, hiddenOverlays])
    source.subscribe(drawAllSoon);
}
