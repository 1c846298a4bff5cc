import type { CanvasRenderer, WebGLRenderer } from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { VOID } from '../art/frames.ts';
import { gameCode } from '../host/fetch.ts';

export type Renderer = WebGLRenderer | CanvasRenderer;

const OPTIONS = {
  width: 1,
  height: 1,
  background: VOID,
  // We draw only sprites, and free our own textures.
  skipExtensionImports: true,
  gcActive: false,
};

const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** WebGL in software is several times slower than a 2D canvas. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const driver = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_DRIVERS.test(String(driver));
}

async function started(renderer: Renderer): Promise<Renderer> {
  await renderer.init(OPTIONS);
  return renderer;
}

export async function createCanvasRenderer(): Promise<Renderer> {
  return started(new (await gameCode(import('./renderers/canvas.ts'))).CanvasRenderer());
}

export function createBestRenderer(): Promise<Renderer> {
  if (!hasFastWebGl()) return createCanvasRenderer();
  return import('./renderers/webgl.ts')
    .then(({ WebGLRenderer }) => started(new WebGLRenderer()))
    .catch(createCanvasRenderer);
}
