import type { Action, GameModule, Run, Stage } from '../../host/module.ts';
import { button } from '../../host/ui/dom.ts';
import type { Replay } from '../../replay/replay.ts';
import { describeVerification, verifyReplay, type ReplayResult } from '../../replay/verify.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning.ts';
import { loadDungeon, type Dungeon, type DungeonContext, type DungeonEntry } from '../dungeon/context.ts';
import { hudPanels } from '../dungeon/panels.ts';
import { runActions } from '../dungeon/run-actions.ts';
import { startDisplay } from '../dungeon/display.ts';
import { timeOfTicks } from '../dungeon/words.ts';
import { createPlayback, SPEEDS, type Playback } from './playback.ts';
import { createTimeline } from './timeline.ts';
import { createTransport } from './transport.ts';

const SKIP_TICKS = 2 * TICKS_PER_SECOND;

/** A run with any other result cannot be shown truthfully. */
const CAPTIONS: Partial<Record<ReplayResult, string>> = {
  won: 'Verified: wins in',
  lost: 'The hero dies at',
  'out-of-input': 'Stops unfinished at',
};

function steer(playback: Playback, action: Action): void {
  const { tick } = playback.timeline.world;
  const speed = SPEEDS.indexOf(playback.speed);
  if (action === 'shoot') playback.toggle();
  if (action === 'left') playback.seek(tick - SKIP_TICKS);
  if (action === 'right') playback.seek(tick + SKIP_TICKS);
  if (action === 'up') playback.speed = SPEEDS[speed + 1] ?? playback.speed;
  if (action === 'down') playback.speed = SPEEDS[speed - 1] ?? playback.speed;
}

function startWatching(dungeon: Dungeon, replay: Replay, stage: Stage, quitLabel: string): Run {
  const verification = verifyReplay(dungeon.level, replay);
  const { result, ticks } = verification;
  if (!CAPTIONS[result]) throw new Error(describeVerification(verification));
  const timeline = createTimeline(dungeon.level, replay, ticks);
  const panels = hudPanels(dungeon, replay.hero, stage, ({ tick }) => timeOfTicks(tick));
  const playback = createPlayback(timeline, startDisplay(dungeon, timeline.world, stage, panels));
  let stopped = false;
  const quit = button(quitLabel, () => (stopped = true), { class: 'wo-button wo-primary' });
  const actions = [...runActions(dungeon.entry, replay, stage), quit];
  const transport = createTransport(playback, `${CAPTIONS[result]} ${timeOfTicks(ticks)}`, actions);
  stage.element.append(transport.element);
  return {
    step({ presses }) {
      for (const action of presses) steer(playback, action);
      playback.tick();
      return { status: stopped ? 'stop' : 'continue', score: 0 };
    },
    draw(fraction) {
      playback.draw(fraction);
      transport.update();
    },
  };
}

/** Plays a run back, after re-running it to check what it claims. */
export function watchModule(
  context: DungeonContext,
  replayOf: (entry: DungeonEntry) => Promise<Replay>,
  quitLabel: string,
): GameModule<DungeonEntry> {
  return {
    name: 'Playback',
    helpTitle: 'Watching a run',
    helpLines: [
      'This is no video: the game is being played again from the recorded keys.',
      'Left and right skip back and ahead. Up and down change the speed.',
    ],
    touch: false,
    actions: { move: 'Skip, speed', shoot: 'Play or hold' },
    packs: context.packs,
    async start(entry, stage) {
      const replay = await replayOf(entry);
      return startWatching(await loadDungeon(context, entry, stage), replay, stage, quitLabel);
    },
  };
}
