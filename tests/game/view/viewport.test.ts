import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ART_CELL } from '../../../game/art/frames.ts';
import { fitViewport } from '../../../game/view/viewport.ts';

test.each([
  [390, 844, 3],
  [390, 844, 1],
  [844, 390, 3],
  [800, 450, 1],
  [1280, 720, 1],
  [1920, 1080, 1.25],
  [3840, 2160, 1],
])('%i×%i at %f shows about as much of the map as any other screen', (cssWidth, cssHeight, ratio) => {
  const { width, height } = fitViewport(cssWidth, cssHeight, ratio);
  expect(Math.min(width, height) / ART_CELL).toBeGreaterThan(12);
  expect((width * height) / ART_CELL ** 2).toSatisfy((cells) => cells > 300 && cells < 500);
});

test('a 4K screen costs no more canvas than a small one', () => {
  expect(fitViewport(3840, 2160, 1)).toMatchObject({ canvasWidth: 1280, canvasHeight: 720 });
});

test("the canvas is as fine as a skin's art", () => {
  const zoomAt = (detail: number) => fitViewport(3840, 2160, 1, undefined, detail).zoom;
  expect([1, 2, 3].map(zoomAt)).toEqual([3, 9, 3]);
});

test('the canvas covers its element, and each of its pixels is a whole number of screen pixels', () => {
  const side = fc.nat(4000);
  const ratio = fc.constantFrom(0.9, 1, 1.1, 1.25, 4 / 3, 1.5, 1.75, 2, 2.625, 3);
  fc.assert(
    fc.property(side, side, ratio, (width, height, ratio) => {
      const { zoom, density, canvasWidth, canvasHeight } = fitViewport(width, height, ratio);
      expect(zoom).toSatisfy(Number.isInteger);
      expect(ratio / density).toBeCloseTo(Math.round(ratio / density));
      expect(canvasWidth / density).toBeGreaterThan(width - 0.05);
      expect(canvasHeight / density).toBeGreaterThan(height - 0.05);
    }),
  );
});

test('a small room fills the clear part, and one too large to read keeps the usual scale', () => {
  const clear = { x: 0, y: 60, width: 1100, height: 600 };
  const cellsDown = (room) => fitViewport(1280, 720, 1, clear, 1, room).clear.height / ART_CELL;
  for (const height of [7, 12, 17])
    expect(cellsDown({ width: 9, height })).toSatisfy((cells) => cells >= height && cells < 1.5 * height);
  expect(cellsDown({ width: 80, height: 55 })).toBe(cellsDown(undefined));
});
