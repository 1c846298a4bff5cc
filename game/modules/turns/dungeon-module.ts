import type { Action, Click, GameModule, Run, Stage } from '../../host/module.ts';
import type { Store } from '../../host/storage.ts';
import { button, h, setAttributes } from '../../host/ui/dom.ts';
import { cellX, cellY, NO_CELL } from '../../level/level.ts';
import { plural } from '../../level/words.ts';
import { levelHash } from '../../replay/hash.ts';
import { narrate, narrateEvents } from '../../turn-dungeon/narration.ts';
import { DungeonScreen } from '../../turn-dungeon/screen.ts';
import { turnToward, type Turn } from '../../turn-dungeon/turn.ts';
import {
  chosenHero,
  loadDungeon,
  type Dungeon,
  type DungeonContext,
  type DungeonEntry,
} from '../dungeon/context.ts';
import { DUNGEON_HELP } from '../dungeon/controls.ts';
import { heroIntro } from '../dungeon/widgets.ts';
import { hudPanels, leverPrompt } from '../dungeon/panels.ts';
import { runActions } from '../dungeon/run-actions.ts';
import { startDisplay } from '../dungeon/display.ts';
import { defeatWords } from '../dungeon/words.ts';
import { TurnPlayer } from './turn-player.ts';
import { actionOfClick, addTurnBar, createFrameCanvas } from './widgets.ts';

const RAW_VIEW_KEY = 'raw-view';

function turnOfPress(press: Exclude<Action, 'undo' | 'hint'>): Turn {
  return press === 'shoot' || press === 'use' ? 'act' : press;
}

function startRun(dungeon: Dungeon, stage: Stage, store: Store): Run {
  const { level, entry, view } = dungeon;
  const hero = chosenHero(stage.settings());
  const screen = new DungeonScreen();
  const raw = createFrameCanvas();
  let isRaw = store.read(RAW_VIEW_KEY) === 'true';

  /** What lies round the hero is in the picture, so only screen readers are told of it. */
  const describe = (news: string): void => {
    const line = `Move ${player.moves}. ${news}`.trim();
    say(line, `${line} ${narrate(player.run.world, [], entry.details)}`.trim());
    raw.show(screen.render(player.run.world));
  };
  const player: TurnPlayer = new TurnPlayer(level, hero, {
    ticked: () => display.tick(),
    settled: (events) => describe(narrateEvents(player.run.world, events, entry.details)),
    rewound(words) {
      display.cut(player.run.world);
      describe(words);
    },
  });
  const panels = hudPanels(dungeon, hero, stage, () => plural(player.moves, 'move'));
  const display = startDisplay(dungeon, player.run.world, stage, [...panels, leverPrompt(dungeon, stage)]);
  stage.element.append(raw.element);

  const chooseView = (wantsRaw: boolean): void => {
    isRaw = wantsRaw;
    setAttributes(raw.element, { hidden: !isRaw });
    setAttributes(viewButton, { 'aria-pressed': String(isRaw) });
  };
  const viewButton = button('64×64', () => {
    chooseView(!isRaw);
    store.write(RAW_VIEW_KEY, String(isRaw));
  });
  const say = addTurnBar(stage, [button('Wait', () => player.begin(() => 'wait')), viewButton]);
  chooseView(isRaw);
  describe('');

  const turnOfClick = (click: Click): Turn => {
    const { world } = player.run;
    if (isRaw) return screen.turnOf(world, actionOfClick(click));
    const cell = view.cellAt(click);
    return cell === NO_CELL ? 'wait' : turnToward(world, cellX(level, cell), cellY(level, cell));
  };

  return {
    hash: levelHash(level),
    intro: heroIntro(dungeon.atlas, hero),
    get surface() {
      return isRaw ? raw.canvas : stage.element;
    },
    step({ presses, clicks }) {
      for (const press of presses) {
        if (press === 'undo') player.undo();
        else if (press !== 'hint') player.begin(() => turnOfPress(press));
      }
      for (const click of clicks) player.begin(() => turnOfClick(click));
      player.advance();
      if (isRaw || player.run.world.status !== 'playing') player.finish();
      const { status } = player.run.world;
      return { status: status === 'playing' ? 'continue' : status, score: player.moves };
    },
    draw(fraction) {
      if (!isRaw) display.draw(player.isBusy ? fraction : 1);
    },
    restart: () => player.restart(),
    results() {
      const { status, events } = player.run.world;
      if (status === 'won')
        return h('div', { class: 'wo-row' }, ...runActions(entry, player.run.toReplay(), stage));
      return h('p', {}, `${defeatWords(events, entry.details)} after ${plural(player.moves, 'move')}`);
    },
  };
}

/** The same game, in which time passes only when the player moves. */
export function turnBasedModule(context: DungeonContext): GameModule<DungeonEntry> {
  return {
    name: 'Turn-based play',
    helpTitle: DUNGEON_HELP.helpTitle,
    helpLines: [
      'Time passes only when you move. Click a cell to step toward it, or your hero to wait.',
      ...DUNGEON_HELP.helpLines,
    ],
    actions: { move: 'Step', use: 'Pull or shoot', ability: 'Ability', undo: 'Undo' },
    scoring: 'moves',
    packs: context.packs,
    start: async (entry, stage) => startRun(await loadDungeon(context, entry, stage), stage, context.store),
  };
}
