import type { GameModule, Run, Stage } from '../../host/module.ts';
import type { Store } from '../../host/storage.ts';
import { h } from '../../host/ui/dom.ts';
import { figure } from '../../host/ui/screens.ts';
import type { Level } from '../../level/level.ts';
import { levelHash } from '../../replay/hash.ts';
import { inputsOf, type Replay } from '../../replay/replay.ts';
import type { Input } from '../../sim/input.ts';
import { step } from '../../sim/step.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning.ts';
import { createWorld, type Hero, type World } from '../../sim/world.ts';
import { hitPauseTicks } from '../../view/reactions.ts';
import { adviserFor, type Adviser } from '../advice/adviser.ts';
import {
  chosenHero,
  loadDungeon,
  type Dungeon,
  type DungeonContext,
  type DungeonEntry,
} from '../dungeon/context.ts';
import { HELP_TITLE, liveGuide } from '../dungeon/demands.ts';
import { heroIntro, parFigures } from '../dungeon/widgets.ts';
import { aidsPanel, hudPanels, usePrompt } from '../dungeon/panels.ts';
import { runActions } from '../dungeon/run-actions.ts';
import { startDisplay } from '../dungeon/display.ts';
import { defeatWords, timeOfTicks } from '../dungeon/words.ts';
import { bestRun, keepIfBest } from './best-run.ts';
import { LiveRun } from './live-run.ts';
import { steer } from './steering.ts';

/** Gives the ghost at a tick, from a world of its own. It is gone once it has left the level. */
function ghostOf(level: Level, replay: Replay): (tick: number) => Hero | undefined {
  const start = (): World => createWorld(level, replay.hero, replay.seed);
  const inputs = inputsOf(replay);
  let world = start();
  return (tick) => {
    if (tick < world.tick) world = start();
    while (world.tick < tick && world.status === 'playing') step(world, inputs[world.tick]);
    return world.status === 'playing' ? world.hero : undefined;
  };
}

function results({ entry }: Dungeon, world: World, replay: Replay, stage: Stage, adviser?: Adviser): Node {
  const parts = new DocumentFragment();
  const { parTicks } = entry;
  if (world.status === 'lost')
    parts.append(h('p', {}, `${defeatWords(world.events, entry.details)} after ${timeOfTicks(world.tick)}`));
  if (replay.outcome !== 'won') return parts;
  if (adviser?.best) parts.append(...parFigures(world, adviser.best));
  else if (parTicks) parts.append(figure('Par', timeOfTicks(parTicks), world.tick <= parTicks && 'Beaten!'));
  parts.append(h('div', { class: 'wo-row' }, ...runActions(entry, replay, stage)));
  return parts;
}

function startRun(dungeon: Dungeon, stage: Stage, store: Store, best?: Replay): Run {
  const { level, entry, view } = dungeon;
  const hero = chosenHero(stage.settings());
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const run = new LiveRun(level, hero, seed);
  const ghostAt = best && ghostOf(level, best);
  const adviser = adviserFor(run.world, stage.signal);
  const panels = [
    ...hudPanels(dungeon, hero, stage, ({ tick }) => timeOfTicks(tick), adviser),
    usePrompt(dungeon, stage),
    ...(adviser ? [aidsPanel(stage)] : []),
  ];
  const display = startDisplay(dungeon, run.world, stage, panels, adviser);

  const tick = (input: Input): void => {
    if (run.world.status !== 'playing') return;
    run.step(input);
    display.tick(stage.settings().ghost ? ghostAt?.(run.world.tick) : undefined);
  };
  let steering = steer(run.world, view, tick);
  const rewound = (words: string): void => {
    steering = steer(run.world, view, tick);
    display.cut(run.world);
    stage.announce(words);
  };
  const undo = (): void => (run.undo() ? rewound('Undone.') : stage.announce('Nothing to undo.'));
  const restart = (): void => {
    run.restart();
    rewound('Restarted. Undo brings your run back.');
  };
  const keepRun = async (replay: Replay): Promise<void> => {
    if (replay.outcome !== 'won') return;
    if (await keepIfBest(store, entry.id, level, replay).catch(() => false)) return;
    stage.notify('This run could not be stored. Download it to keep it.');
  };
  return {
    hash: levelHash(level),
    intro: heroIntro(dungeon, hero),
    guide: liveGuide(level),
    restart: adviser && restart,
    step(controls) {
      if (adviser && controls.presses.includes('undo')) undo();
      else steering(controls);
      if (controls.presses.includes('hint')) adviser?.askForStep();
      const { world } = run;
      if (world.status === 'won' && !entry.unsaved) void keepRun(run.toReplay());
      const status = world.status === 'playing' ? 'continue' : world.status;
      return {
        status,
        score: Number((world.tick / TICKS_PER_SECOND).toFixed(2)),
        freezeTicks: hitPauseTicks(world.events),
      };
    },
    draw: display.draw,
    retract(action) {
      if (action === 'ability' && run.retractAbility()) rewound('The ability was not spent.');
    },
    results: () => results(dungeon, run.world, run.toReplay(), stage, adviser),
  };
}

/** The game against the clock. */
export function liveModule(context: DungeonContext): GameModule<DungeonEntry> {
  const { packs, store } = context;
  return {
    name: 'Live play',
    helpTitle: HELP_TITLE,
    // Each level brings its own.
    helpLines: [],
    actions: { move: 'Move' },
    scoring: 'times',
    packs,
    async start(entry, stage) {
      const best = entry.unsaved ? undefined : await bestRun(store, entry.id, await entry.load());
      return startRun(await loadDungeon(context, entry, stage), stage, store, best);
    },
  };
}
