// What a dungeon adds to the host's screens.
import type { Stage } from '../../host/module.ts';
import { button, h } from '../../host/ui/dom.ts';
import { download } from '../../host/ui/download.ts';
import { figure } from '../../host/ui/screens.ts';
import { REPLAY_SUFFIX, writeReplay, type Replay } from '../../replay/replay.ts';
import { HEROES } from '../../sim/tuning.ts';
import type { Dungeon } from './context.ts';
import { demandsOf } from './demands.ts';
import type { Display } from './display.ts';
import { portrait } from './widgets.ts';
import { ABILITY_WORDS, defeatWords, puzzleScores } from './words.ts';

/** The hero's part of the intro card. A level where nothing hurts gives no room to its ability. */
export function heroIntro({ dungeon, world: { level, hero } }: Display): HTMLElement {
  const { name, effect } = ABILITY_WORDS[HEROES[hero.id].ability];
  const words =
    demandsOf(level).hasDanger && h('p', {}, h('b', {}, HEROES[hero.id].name), `${name}: ${effect}`);
  return h('div', { class: 'wo-intro-hero' }, portrait(dungeon.surface.atlas, hero.id), words);
}

/** Where the clipboard is out of reach, the link takes the button's place, to be copied by hand. */
async function copyLink(link: string, control: HTMLElement, stage: Stage): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    stage.notify('Link copied. It plays this run back.');
  } catch {
    const field = h('input', { class: 'wo-link', readonly: true, 'aria-label': 'Link to this run' });
    field.value = link;
    control.after(field);
    field.focus();
    field.select();
    control.remove();
  }
}

/** Buttons to download a run, and to share it if its level is published. */
export function runActions({ entry: { stem, linkTo }, stage }: Dungeon, replay: Replay): HTMLElement[] {
  const save = button('Download run', () => download(stem + REPLAY_SUFFIX, writeReplay(replay)));
  if (!linkTo) return [save];
  const share = button('Share run', () => {
    linkTo(replay).then(
      (link) => copyLink(link, share, stage),
      (error: Error) => stage.notify(error.message),
    );
  });
  return [save, share];
}

/** `spent` is the time or the moves that the run took. `parTime` is shown unless a puzzle's own par is known. */
export function results(
  { dungeon, world, adviser }: Display,
  replay: Replay,
  spent: string,
  parTime?: Node,
): Node {
  if (world.status === 'lost')
    return h('p', {}, `${defeatWords(world.events, dungeon.entry.details)} after ${spent}`);
  const parts = new DocumentFragment();
  if (parTime && !adviser?.best) parts.append(parTime);
  for (const { name, count, par } of puzzleScores(world, adviser?.best)) {
    if (par !== undefined)
      parts.append(figure(name, `${count}`, count <= par ? 'The fewest possible!' : `Par is ${par}`));
  }
  if (replay.outcome === 'won') parts.append(h('div', { class: 'wo-row' }, ...runActions(dungeon, replay)));
  return parts;
}
