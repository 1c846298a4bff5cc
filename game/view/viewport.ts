import type { Rect, Size } from '../art/bitmap.ts';
import { ART_CELL } from '../art/frames.ts';

/** How the game maps to an element. Its own width and height are what can be seen, in art pixels. */
export interface Viewport extends Size {
  /** The part that no panel or control covers, from the view's corner. */
  readonly clear: Rect;
  /** Canvas pixels to an art pixel: a whole number. */
  readonly zoom: number;
  /** Canvas pixels to a CSS pixel. */
  readonly density: number;
  /** The canvas may be a little larger than the element, which clips it. */
  readonly canvasWidth: number;
  readonly canvasHeight: number;
}

/** Every screen shows about as much of the map, so a level is as hard on each. */
const CELLS_IN_VIEW = 400;
const FEWEST_CELLS_ACROSS = 11;

/** Thirds of an art pixel are enough for smooth movement. A finer canvas would only cost time. */
const SMOOTH_ZOOM = 3;
const MOST_OVERHANG = 20;

/** Screen pixels to an art pixel. */
function scaleFor(width: number, height: number): number {
  const ideal = Math.sqrt((width * height) / CELLS_IN_VIEW) / ART_CELL;
  // The nearer by ratio: 1.45 is nearer to 2 than to 1.
  const byArea = ideal / Math.floor(ideal) < Math.ceil(ideal) / ideal ? Math.floor(ideal) : Math.ceil(ideal);
  const byShortSide = Math.floor(Math.min(width, height) / FEWEST_CELLS_ACROSS / ART_CELL);
  return Math.max(1, Math.min(byArea, byShortSide));
}

/** To show a room whole, the usual scale may shrink or grow by this much, while a cell keeps these CSS pixels. */
const ROOM_SCALING = 2;
const SMALLEST_CELL = 14;

/** The largest scale at which a room fits the clear part, or the usual one if that would be too small. */
function scaleForRoom(room: Size, clear: Size, pixelRatio: number, usual: number): number {
  const cellSide = Math.min(clear.width / room.width, clear.height / room.height);
  const scale = Math.floor((cellSide * pixelRatio) / ART_CELL);
  const least = Math.max(usual / ROOM_SCALING, (SMALLEST_CELL * pixelRatio) / ART_CELL);
  return scale < least ? usual : Math.min(scale, usual * ROOM_SCALING);
}

/** The canvas must not be coarser than the art. */
function coarsestZoom(scale: number, detail: number): number {
  for (let zoom = SMOOTH_ZOOM; zoom < scale; zoom++)
    if (scale % zoom === 0 && zoom % detail === 0) return zoom;
  return scale;
}

/**
 * Canvas pixels that cover a CSS length. Browsers round a box to whole pixels and stretch its picture to fit,
 * so the length is first grown until it is whole in both measures.
 */
function canvasSpan(cssLength: number, density: number): number {
  const least = Math.max(1, Math.ceil(cssLength));
  for (let length = least; length <= least + MOST_OVERHANG; length++) {
    const span = length * density;
    if (Math.abs(span - Math.round(span)) < 0.01) return Math.round(span);
  }
  return Math.ceil(least * density);
}

/**
 * `clear` is in CSS pixels too. `detail` is how many of a skin's pixels make an art pixel. `room` is the size in
 * cells of a map that should be wholly in view.
 */
export function fitViewport(
  cssWidth: number,
  cssHeight: number,
  pixelRatio: number,
  clear: Rect = { x: 0, y: 0, width: cssWidth, height: cssHeight },
  detail = 1,
  room?: Size,
): Viewport {
  const usual = scaleFor(cssWidth * pixelRatio, cssHeight * pixelRatio);
  const scale = room ? scaleForRoom(room, clear, pixelRatio, usual) : usual;
  const zoom = coarsestZoom(scale, detail);
  const density = (pixelRatio * zoom) / scale;
  const toArt = (length: number): number => (length * pixelRatio) / scale;
  return {
    clear: { x: toArt(clear.x), y: toArt(clear.y), width: toArt(clear.width), height: toArt(clear.height) },
    zoom,
    density,
    width: toArt(cssWidth),
    height: toArt(cssHeight),
    canvasWidth: canvasSpan(cssWidth, density),
    canvasHeight: canvasSpan(cssHeight, density),
  };
}
