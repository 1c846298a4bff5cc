// A map viewer zooms and scrolls by its styles alone. This adds dragging, and zooming about the middle of the view.

function zoomAboutMiddle(view: HTMLElement): void {
  const [x, y] = (view.dataset.middle ?? '0.5 0.5').split(' ').map(Number);
  view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
}

function noteMiddle(view: HTMLElement): void {
  const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
  const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
  view.dataset.middle = `${x} ${y}`;
}

export function steerMapViewers(): void {
  const viewOf = ({ target }: Event): HTMLElement | null =>
    target instanceof Element ? target.closest('.map-view') : null;
  document.addEventListener(
    'scroll',
    (event) => {
      const view = viewOf(event);
      if (view && view.scrollWidth > view.clientWidth) noteMiddle(view);
    },
    { capture: true },
  );
  document.addEventListener('change', ({ target }) => {
    const view = (target as Element).closest('.map-viewer')?.querySelector<HTMLElement>('.map-view');
    if (view) zoomAboutMiddle(view);
  });
  document.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse' && event.buttons === 1) {
      viewOf(event)?.scrollBy(-event.movementX, -event.movementY);
    }
  });
}
