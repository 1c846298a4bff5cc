// The page that plays the level in its own address.
import { button, h } from '../../game/host/ui/dom.ts';
import { hides, type LevelDetails } from '../../game/level/details.ts';
import { NO_CELL, type Level } from '../../game/level/level.ts';
import { createRegistry } from '../../game/level/registry.ts';
import { paintGlimpse } from '../../game/scene/glimpse.ts';
import { paintScene } from '../../game/scene/picture.ts';
import { wholeMap } from '../../game/scene/scene.ts';
import { loadAtlas } from '../../game/view/load-atlas.ts';
import { LinkError } from '../../tools/edit/fragment.ts';
import { keptInside, overlap, pointOf } from '../../tools/edit/shapes.ts';
import { decodeLevel, isShareFragment, type SharedLevel } from '../../tools/edit/share-link.ts';
import { isError } from '../../tools/lint/diagnostic.ts';
import { lintMap, textDiagnostics } from '../../tools/lint/lint-map.ts';
import type { SiteRules } from '../../tools/lint/rule-book.ts';
import { pagePortal } from '../page.ts';
import { canvasOf } from './canvas/pixels.ts';

const POSTER_CELLS = 32;

const root = document.querySelector<HTMLElement>('.shared-level')!;
const { rules } = JSON.parse(root.dataset.rules!) as SiteRules;
const portal = pagePortal();

const linkTo = (label: string, href: string): HTMLElement => h('a', { class: 'button', href }, label);

function refusal(reason: string, ...links: HTMLElement[]): HTMLElement[] {
  const words = [h('h1', {}, 'This level cannot be played'), h('p', {}, reason)];
  return [h('div', { class: 'shared-message stack' }, ...words, h('div', { class: 'row' }, ...links))];
}

/** A picture of the cells round a level's start. It stays blank if the art cannot be fetched. */
function poster(level: Level, details: LevelDetails): HTMLCanvasElement {
  const canvas = h('canvas', { class: 'shared-poster pixelated' });
  const [{ x, y }, side] = [pointOf(level, level.start), POSTER_CELLS];
  const around = keptInside(level, { x: x - side / 2, y: y - side / 2, width: side, height: side });
  const area = overlap(around, wholeMap(level));
  const paint = hides(details, 'map') ? paintGlimpse : paintScene;
  void loadAtlas(portal.atlasUrl)
    .catch(() => null)
    .then((atlas) => atlas && canvasOf(paint({ atlas, level, details }, area), canvas));
  return canvas;
}

function gameStage(shared: SharedLevel, level: Level): HTMLElement {
  const stage = h('div', { class: 'shared-stage' });
  const start = button('Play', () => void play(), { class: 'button primary large' });
  const offer = (): void => stage.replaceChildren(poster(level, shared.details), start);
  const onExit = (): void => {
    offer();
    start.focus();
  };
  const play = async (): Promise<void> => {
    start.remove();
    const player = await import('../player/mount.ts').catch(() => null);
    stage.replaceChildren();
    if (player) player.mountPlayer(stage, { portal, level: shared, onExit });
    else
      stage.append(
        h('p', { class: 'shared-message' }, 'The game could not be loaded. Check your connection.'),
      );
  };
  // On a phone the game covers the page, which would hide what the level is called and any warning about it.
  if (matchMedia('(pointer: coarse)').matches) offer();
  else void play();
  return stage;
}

function levelPage(shared: SharedLevel): HTMLElement[] {
  const registry = createRegistry(portal.registry);
  const { map, diagnostics } = lintMap(shared.text, { registry, rules, places: 'grid' });
  if (!map.readable) return refusal(textDiagnostics(map)[0].message);
  const remix = portal.hasEditor ? [linkTo('Remix', `${portal.base}editor/${location.hash}`)] : [];
  if (map.level.start === NO_CELL)
    return refusal('It has no start, so the hero has nowhere to stand.', ...remix);
  const error = diagnostics.find(isError);

  const { title, author, tagline } = shared.details;
  const byline = `A shared level${author && ` by ${author}`}${tagline && ` · ${tagline}`}`;
  const heading = [h('h1', { class: 'clipped' }, title), h('p', { class: 'clipped muted' }, byline)];
  document.title = `${title} · ${portal.title}`;
  return [
    h('div', { class: 'shared-bar spread' }, h('div', {}, ...heading), ...remix),
    ...(error
      ? [h('p', { class: 'shared-warning warning' }, `This level has a mistake. ${error.message}`)]
      : []),
    gameStage(shared, map.level),
  ];
}

export function playSharedLevel(): void {
  const { hash } = location;
  addEventListener('hashchange', () => {
    if (isShareFragment(location.hash)) return location.reload();
    // The link that skips to the content must not take the level out of the address.
    history.replaceState(null, '', hash || location.pathname);
  });
  try {
    root.replaceChildren(...levelPage(decodeLevel(hash)));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const elsewhere = [
      linkTo('Browse the levels', `${portal.base}levels/`),
      ...(portal.hasEditor ? [linkTo('Make your own', `${portal.base}editor/`)] : []),
    ];
    root.replaceChildren(...refusal(error.message, ...elsewhere));
  }
}
