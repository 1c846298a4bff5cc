import type { Services } from '../services.ts';

const SOURCE = 'mouse';

/** Clicks and taps on the stage. Those on a module's own buttons are the module's. */
export function listenToPointer({ shell, input, signal }: Services, surface: () => HTMLElement): void {
  shell.stage.onpointerdown = (event) => {
    if (event.button !== 0 || (event.target as Element).closest('button, a, input, select')) return;
    if (event.pointerType === 'mouse') input.hold(SOURCE, 'shoot');
    const box = surface().getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width;
    const y = (event.clientY - box.top) / box.height;
    if (x >= 0 && x < 1 && y >= 0 && y < 1) input.clicks.push({ x, y });
  };
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, () => input.release(SOURCE), { signal });
}

/** A browser makes no click of a tap while another finger is down, as a thumb on the stick always is. This does. */
export function clickWithAnyFinger(root: HTMLElement): void {
  let hasManyFingers = false;
  const onEnd = (event: TouchEvent): void => {
    if (!hasManyFingers) return;
    for (const { target, clientX, clientY } of event.changedTouches) {
      const control = (target as Element).closest<HTMLElement>('button, label');
      if (!control?.contains(document.elementFromPoint(clientX, clientY))) continue;
      // In case this browser would make one after all.
      if (event.cancelable) event.preventDefault();
      control.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    }
  };
  root.addEventListener('touchstart', ({ touches }) => (hasManyFingers = touches.length > 1));
  root.addEventListener('touchend', onEnd);
}

/** Keeps the clicks of unwanted taps from all that is in an element. A click made by a key has no `detail`. */
export function dropTaps(element: HTMLElement, isUnwanted: () => boolean): void {
  element.addEventListener(
    'click',
    (event) => event.detail > 0 && isUnwanted() && event.stopPropagation(),
    true,
  );
}
