import type { Latch } from './latch.ts';

const SOURCE = 'mouse';

/** Clicks and taps on the stage. Those on a module's own buttons are the module's. */
export function listenToPointer(
  stage: HTMLElement,
  latch: Latch,
  surface: () => HTMLElement,
  signal: AbortSignal,
): void {
  const onDown = (event: PointerEvent): void => {
    if (event.button !== 0 || (event.target as Element).closest('button, a, input, select')) return;
    if (event.pointerType === 'mouse') latch.hold(SOURCE, 'shoot');
    const box = surface().getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width;
    const y = (event.clientY - box.top) / box.height;
    if (x >= 0 && x < 1 && y >= 0 && y < 1) latch.click({ x, y });
  };
  stage.addEventListener('pointerdown', onDown, { signal });
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, () => latch.release(SOURCE), { signal });
}
