import type { Container } from 'pixi.js';
import type { Size } from '../art/bitmap.ts';
import { createBestRenderer, createCanvasRenderer, type Renderer } from './renderer.ts';
import { fitViewport, type Viewport } from './viewport.ts';

/** An element that fills its parent with a Pixi canvas, pixel for pixel. */
export interface Surface {
  readonly element: HTMLElement;
  rendererName(): string;
  /** Moves it into a container. `clear` marks the part that nothing covers. A `room` is fitted into that part. */
  moveTo(container: HTMLElement, clear?: HTMLElement, room?: Size): void;
  viewport(): Viewport;
  render(scene: Container): void;
  dispose(): void;
}

function fitCanvas(renderer: Renderer, { canvasWidth, canvasHeight, density }: Viewport): void {
  renderer.resize(canvasWidth, canvasHeight);
  Object.assign(renderer.canvas.style, {
    position: 'absolute',
    maxWidth: 'none',
    width: `${canvasWidth / density}px`,
    height: `${canvasHeight / density}px`,
    imageRendering: 'pixelated',
  });
}

/** `detail` is how many of a skin's pixels make an art pixel. */
export async function createSurface(detail: number): Promise<Surface> {
  const element = document.createElement('div');
  element.className = 'wo-view';
  Object.assign(element.style, { position: 'absolute', inset: '0', overflow: 'hidden' });
  let renderer: Renderer | undefined;
  let viewport = fitViewport(0, 0, 1);
  let measuredRatio = 0;
  /** The viewport that the canvas has been sized for. Sizing clears it, so that waits for the next drawing. */
  let fitted: Viewport | undefined;
  let disposed = false;
  let clearPart: HTMLElement = element;
  let wholeRoom: Size | undefined;

  const measure = (): void => {
    measuredRatio = devicePixelRatio;
    const whole = element.getBoundingClientRect();
    const { x, y, width, height } = clearPart.getBoundingClientRect();
    const clear = { x: x - whole.x, y: y - whole.y, width, height };
    const measured = fitViewport(
      element.clientWidth,
      element.clientHeight,
      measuredRatio,
      clear,
      detail,
      wholeRoom,
    );
    // A new one resizes the canvas and moves the camera.
    if (JSON.stringify(measured) !== JSON.stringify(viewport)) viewport = measured;
  };
  const release = (): void => {
    renderer?.canvas.removeEventListener('webglcontextlost', fallBack);
    renderer?.destroy({ removeView: true });
    renderer = undefined;
  };
  const adopt = (next: Renderer): void => {
    renderer = next;
    if (disposed) return release();
    fitted = undefined;
    next.canvas.addEventListener('webglcontextlost', fallBack);
    element.append(next.canvas);
    element.dataset.renderer = next.name;
  };
  // A lost context may never come back, so play goes on without it.
  const fallBack = (): void => {
    release();
    void createCanvasRenderer().then(adopt);
  };

  adopt(await createBestRenderer());
  const observer = new ResizeObserver(measure);

  return {
    element,
    rendererName: () => element.dataset.renderer ?? '',
    moveTo(container, clear = element, room) {
      container.prepend(element);
      clearPart = clear;
      wholeRoom = room;
      observer.disconnect();
      for (const part of [element, clear]) observer.observe(part);
      measure();
    },
    viewport() {
      // Moving to another screen changes the ratio and nothing else.
      if (measuredRatio !== devicePixelRatio) measure();
      return viewport;
    },
    render(scene) {
      if (!renderer) return;
      // Pixi keeps a scene's drawing orders, which are of no use to another renderer.
      if (!fitted && scene.renderGroup) scene.renderGroup.structureDidChange = true;
      if (fitted !== viewport) fitCanvas(renderer, viewport);
      fitted = viewport;
      renderer.render(scene);
    },
    dispose() {
      disposed = true;
      observer.disconnect();
      release();
      element.remove();
    },
  };
}
