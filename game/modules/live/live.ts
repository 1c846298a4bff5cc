import type { Controls, Run } from '../../host/module.ts';
import { figure } from '../../host/ui/screens.ts';
import { levelHash } from '../../replay/hash.ts';
import type { Replay } from '../../replay/replay.ts';
import type { Input } from '../../sim/input.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning.ts';
import type { Hero } from '../../sim/world.ts';
import { inputsOfTurn } from '../../turn-dungeon/turn.ts';
import { hitPauseTicks } from '../../view/reactions.ts';
import { chosenHero, loadDungeon } from '../dungeon/context.ts';
import type { Dungeon, DungeonContext, DungeonModule } from '../dungeon/context.ts';
import { heldInput, turnOfClick, turnOfPress, TurnPlayer } from '../dungeon/controls.ts';
import { demandsOf, HELP, liveGuide } from '../dungeon/demands.ts';
import { Display } from '../dungeon/display.ts';
import { aidsPanel, hudPanels, usePrompt } from '../dungeon/panels.ts';
import { heroIntro, results } from '../dungeon/screens.ts';
import { timeOfTicks } from '../dungeon/words.ts';
import { Timeline } from '../watch/timeline.ts';
import { bestRun, keepIfBest } from './best-run.ts';
import { LiveRun } from './live-run.ts';

/** The hero of another run at a tick. It is gone once it has left the level. */
function ghostAt(other: Timeline, tick: number): Hero | undefined {
  if (tick < other.world.tick) other.seek(tick);
  while (other.world.tick < tick && other.advance());
  return other.world.status === 'playing' ? other.world.hero : undefined;
}

function startRun(dungeon: Dungeon, best?: Replay): Run {
  const { level, entry, stage, store } = dungeon;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const run = new LiveRun(level, chosenHero(stage.settings()), seed);
  const ghost = best && new Timeline(level, best, best.ticks);
  const panels = [...hudPanels(({ tick }) => timeOfTicks(tick)), usePrompt, aidsPanel];
  const display = new Display(dungeon, run.world, panels);
  const { adviser } = display;

  const tick = (input: Input): void => {
    if (run.world.status !== 'playing') return;
    run.step(input);
    display.tick(ghost && stage.settings().ghost ? ghostAt(ghost, run.world.tick) : undefined);
  };
  const turns = new TurnPlayer(display, function* (turn) {
    for (const input of inputsOfTurn(run.world, turn)) yield tick(input);
  });
  /** Each press is a whole step or push, as in turn-based play, but the clock runs on between them. */
  const steerByCells = (controls: Controls): void => {
    for (const press of turns.steadyPresses(controls)) turns.begin((world) => turnOfPress(world, press));
    for (const click of controls.clicks) turns.begin(() => turnOfClick(display, click));
    if (!turns.advance()) tick(0);
  };
  const rewound = (words: string): void => {
    turns.drop();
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
    intro: heroIntro(display),
    guide: liveGuide(level),
    restart: adviser && restart,
    step(controls) {
      if (adviser && controls.presses.includes('undo')) undo();
      else if (demandsOf(level).byCells) steerByCells(controls);
      else tick(heldInput(controls, level));
      if (controls.presses.includes('hint')) adviser?.askForStep();
      const { status, tick: ticks, events } = run.world;
      if (status === 'won' && !entry.unsaved) void keepRun(run.toReplay());
      const score = Number((ticks / TICKS_PER_SECOND).toFixed(2));
      return {
        status: status === 'playing' ? 'continue' : status,
        score,
        freezeTicks: hitPauseTicks(events),
      };
    },
    draw: display.draw,
    retract(action) {
      if (action === 'ability' && run.retractAbility()) rewound('The ability was not spent.');
    },
    results() {
      const [{ parTicks }, ticks] = [entry, run.world.tick];
      const par = parTicks ? figure('Par', timeOfTicks(parTicks), ticks <= parTicks && 'Beaten!') : undefined;
      return results(display, run.toReplay(), timeOfTicks(ticks), par);
    },
  };
}

/** The game against the clock. */
export function liveModule(context: DungeonContext): DungeonModule {
  return {
    ...HELP,
    name: 'Live play',
    actions: { move: 'Move' },
    scoring: 'times',
    packs: context.packs,
    async start(entry, stage) {
      const best = entry.unsaved ? undefined : await bestRun(context.store, entry.id, await entry.load());
      return startRun(await loadDungeon(context, entry, stage), best);
    },
  };
}
