import { h } from '../../host/ui/dom.ts';
import type { HeroId } from '../../sim/tuning.ts';
import type { LoadedAtlas } from '../../view/load-atlas.ts';

/** One sprite of the atlas as an element, for the HUD and menus. `--wo-zoom` sets the size of its pixels. */
export function spriteImage({ frames, image }: LoadedAtlas, name: string): HTMLElement {
  const { x, y, width, height } = frames[name];
  const canvas = h('canvas', { class: 'wo-sprite', width, height, 'aria-hidden': 'true' });
  canvas.style.setProperty('--wo-sprite-width', `${width}`);
  canvas.getContext('2d')?.drawImage(image, -x, -y);
  return canvas;
}

export function portrait(atlas: LoadedAtlas, hero: HeroId): HTMLElement {
  return spriteImage(atlas, `hero/${hero}/down/0`);
}
