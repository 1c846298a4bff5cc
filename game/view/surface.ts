import type { Size } from '../art/bitmap.ts';
import { ART_CELL, cellOf } from '../art/frames.ts';
import { h, setAttributes } from '../host/ui/dom.ts';
import { Chunks } from './chunks.ts';
import type { LoadedAtlas } from './load-atlas.ts';
import { Pen } from './pen.ts';
import { createBestRenderer, createCanvasRenderer, type Renderer } from './renderer.ts';
import { Textures } from './textures.ts';
import { fitViewport, type Viewport } from './viewport.ts';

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

/** An element that fills its parent with a Pixi canvas, pixel for pixel. Runs are drawn on it one after another. */
export class Surface {
  /** It names its renderer in `data-renderer`, and counts its textures in `data-textures`. */
  readonly element = h('div', { class: 'wo-view' });
  readonly chunks = new Chunks();
  readonly atlas: LoadedAtlas;
  readonly pen: Pen;
  readonly #observer = new ResizeObserver(() => this.#measure());
  #renderer?: Renderer;
  #viewport = fitViewport(0, 0, 1);
  #pixelRatio = 0;
  /** The viewport that the canvas has been sized for. Sizing clears it, so that waits for the next drawing. */
  #fitted?: Viewport;
  #clear: HTMLElement = this.element;
  #room?: Size;

  static async create(atlas: LoadedAtlas): Promise<Surface> {
    return new Surface(atlas, await createBestRenderer());
  }

  constructor(atlas: LoadedAtlas, renderer: Renderer) {
    this.atlas = atlas;
    this.pen = new Pen(new Textures(atlas.image));
    Object.assign(this.element.style, { position: 'absolute', inset: '0', overflow: 'hidden' });
    this.#adopt(renderer);
  }

  get viewport(): Viewport {
    // Moving to another screen changes the ratio and nothing else.
    if (this.#pixelRatio !== devicePixelRatio) this.#measure();
    return this.#viewport;
  }

  /** The container must be positioned. `clear` marks the part that nothing covers, and a `room` is fitted into that. */
  moveTo(container: HTMLElement, clear: HTMLElement = this.element, room?: Size): void {
    container.prepend(this.element);
    this.#clear = clear;
    this.#room = room;
    this.#observer.disconnect();
    for (const part of [this.element, clear]) this.#observer.observe(part);
    this.#measure();
  }

  /** Shows what the pen has drawn. */
  render(): void {
    const { container, textures } = this.pen;
    if (!this.#renderer) return;
    // Pixi keeps a scene's drawing orders, which are of no use to another renderer.
    if (!this.#fitted && container.renderGroup) container.renderGroup.structureDidChange = true;
    if (this.#fitted !== this.#viewport) fitCanvas(this.#renderer, (this.#fitted = this.#viewport));
    this.#renderer.render(container);
    setAttributes(this.element, { 'data-textures': textures.pictures.length });
  }

  dispose(): void {
    this.pen.container.destroy({ children: true });
    this.pen.textures.dispose();
    this.#observer.disconnect();
    this.#release();
    this.element.remove();
  }

  #measure(): void {
    const { element } = this;
    const ratio = (this.#pixelRatio = devicePixelRatio);
    const whole = element.getBoundingClientRect();
    const { x, y, width, height } = this.#clear.getBoundingClientRect();
    const clear = { x: x - whole.x, y: y - whole.y, width, height };
    const detail = cellOf(this.atlas) / ART_CELL;
    const measured = fitViewport(element.clientWidth, element.clientHeight, ratio, clear, detail, this.#room);
    // A new one resizes the canvas and moves the camera.
    if (JSON.stringify(measured) !== JSON.stringify(this.#viewport)) this.#viewport = measured;
  }

  #adopt(renderer: Renderer): void {
    this.#renderer = renderer;
    if (this.pen.container.destroyed) return this.#release();
    this.#fitted = undefined;
    renderer.canvas.addEventListener('webglcontextlost', this.#fallBack);
    this.element.append(renderer.canvas);
    this.element.dataset.renderer = renderer.name;
  }

  #release(): void {
    this.#renderer?.canvas.removeEventListener('webglcontextlost', this.#fallBack);
    this.#renderer?.destroy({ removeView: true });
    this.#renderer = undefined;
  }

  /** A lost context may never come back, so play goes on without it. */
  readonly #fallBack = (): void => {
    this.#release();
    void createCanvasRenderer().then((renderer) => this.#adopt(renderer));
  };
}
