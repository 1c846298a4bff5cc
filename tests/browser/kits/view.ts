// Runs in the page of view.test.ts and view.bench.ts: a view that fills the window, with no host around it.
import { startLoop } from '../../../game/host/loop.ts';
import type { Spoiler } from '../../../game/level/details.ts';
import { readLevel } from '../../../game/level/parse.ts';
import type { Theme } from '../../../game/level/themes.ts';
import { step } from '../../../game/sim/step.ts';
import type { HeroId } from '../../../game/sim/tuning.ts';
import { createWorld, type World } from '../../../game/sim/world.ts';
import { DungeonView } from '../../../game/view/dungeon-view.ts';
import { loadAtlas } from '../../../game/view/load-atlas.ts';
import { createMinimap, type Minimap } from '../../../game/view/minimap.ts';
import { Surface } from '../../../game/view/surface.ts';

export { cloneWorld } from '../../../game/sim/world.ts';

export let surface: Surface;
/** Jumps to another moment of the run. */
export let cut: (world: World) => void;
export let view: DungeonView;
export let world: World;
export let minimap: Minimap;

export interface Setup {
  map: string;
  id?: string;
  theme?: Theme;
  hero?: HeroId;
  calm?: boolean;
  hide?: Spoiler[];
}

export async function show({ map, id = 'test', theme = 'keep', hero = 'wizard', calm = false, hide }: Setup) {
  surface ??= await Surface.create(await loadAtlas('atlas.json'));
  world = createWorld(readLevel(map), hero, 1);
  minimap = createMinimap({ atlas: surface.atlas, level: world.level, details: { id, theme } });
  Object.assign(document.body.style, { position: 'fixed', inset: 0, margin: 0 });
  surface.moveTo(document.body);
  cut = (shown) => void (view = new DungeonView(surface, shown, { id, theme, hide }, () => calm));
  cut(world);
  view.effects.mark('start');
  view.draw(1);
}

export function stats() {
  const { renderer, textures } = surface.element.dataset;
  return { renderer, textures: Number(textures), sprites: surface.pen.container.children.length };
}

export function tick(input: number) {
  step(world, input);
  view.tick();
}

/** Holds an input for some ticks, and draws the last. */
export function hold(input: number, ticks = 1) {
  for (let count = 0; count < ticks; count++) tick(input);
  view.draw(1);
}

/** Plays in real time, each input for a second in turn, and counts the frames. */
export function play(inputs: number[], seconds: number) {
  const life = new AbortController();
  let frames = 0;
  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  return new Promise<number>((resolve) => {
    const draw = (fraction: number) => {
      view.draw(fraction);
      minimap.draw(world, view.beacons);
      frames++;
      if (elapsed() < seconds) return;
      life.abort();
      resolve(frames);
    };
    const input = () => inputs[Math.floor(elapsed()) % inputs.length];
    startLoop({ tick: () => tick(input()), draw }, life.signal);
  });
}
