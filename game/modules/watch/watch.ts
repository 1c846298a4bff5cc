import type { Run } from '../../host/module.ts';
import { button, h } from '../../host/ui/dom.ts';
import type { Replay } from '../../replay/replay.ts';
import { describeVerification, verifyReplay, type ReplayResult } from '../../replay/verify.ts';
import { loadDungeon } from '../dungeon/context.ts';
import type { Dungeon, DungeonContext, DungeonEntry, DungeonModule } from '../dungeon/context.ts';
import { Display } from '../dungeon/display.ts';
import { hudPanels } from '../dungeon/panels.ts';
import { runActions } from '../dungeon/screens.ts';
import { timeOfTicks } from '../dungeon/words.ts';
import { Timeline } from './timeline.ts';
import { createTransport } from './transport.ts';

/** A run with any other result cannot be shown truthfully. */
const CAPTIONS: Partial<Record<ReplayResult, string>> = {
  won: 'Verified: wins in',
  lost: 'The hero dies at',
  'out-of-input': 'Stops unfinished at',
};

function startWatching(dungeon: Dungeon, replay: Replay, quitLabel: string): Run {
  const verification = verifyReplay(dungeon.level, replay);
  const { result, ticks } = verification;
  if (!CAPTIONS[result]) throw new Error(describeVerification(verification));
  const timeline = new Timeline(dungeon.level, replay, ticks);
  const panels = hudPanels(({ tick }) => timeOfTicks(tick));
  const transport = createTransport(
    timeline,
    new Display(dungeon, timeline.world, panels, { isAdvised: false }),
  );
  let stopped = false;
  const quit = button(quitLabel, () => (stopped = true), { class: 'wo-button wo-primary' });
  const strip = h('div', { class: 'wo-strip wo-transport', role: 'group', 'aria-label': 'Playback' });
  const caption = h('p', {}, `${CAPTIONS[result]} ${timeOfTicks(ticks)}`);
  strip.append(
    transport.element,
    caption,
    h('div', { class: 'wo-row' }, ...runActions(dungeon, replay), quit),
  );
  dungeon.stage.element.append(strip);
  return {
    step({ presses }) {
      transport.step(presses);
      return { status: stopped ? 'stop' : 'continue', score: 0 };
    },
    draw: transport.draw,
  };
}

/** Plays a run back, after re-running it to check what it claims. */
export function watchModule(
  context: DungeonContext,
  replayOf: (entry: DungeonEntry) => Promise<Replay>,
  quitLabel: string,
): DungeonModule {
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
      return startWatching(await loadDungeon(context, entry, stage), replay, quitLabel);
    },
  };
}
