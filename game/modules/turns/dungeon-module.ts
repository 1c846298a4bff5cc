import type { Click, GameModule, Run, Stage } from '../../host/module.ts';
import type { Store } from '../../host/storage.ts';
import { button, h, setAttributes } from '../../host/ui/dom.ts';
import { plural } from '../../level/words.ts';
import { bossNameOf } from '../../mechanics/boss/rules.ts';
import { levelHash } from '../../replay/hash.ts';
import { narrate, narrateEvents } from '../../turn-dungeon/narration.ts';
import { DungeonScreen } from '../../turn-dungeon/screen.ts';
import type { Turn } from '../../turn-dungeon/turn.ts';
import { adviserFor, type Advice } from '../advice/adviser.ts';
import {
  chosenHero,
  loadDungeon,
  type Dungeon,
  type DungeonContext,
  type DungeonEntry,
} from '../dungeon/context.ts';
import { steadyPresses, turnOfClick, turnOfPress } from '../dungeon/controls.ts';
import { demandsOf, HELP_TITLE, turnGuide } from '../dungeon/demands.ts';
import { heroIntro, parFigures } from '../dungeon/widgets.ts';
import { hudPanels, usePrompt } from '../dungeon/panels.ts';
import { runActions } from '../dungeon/run-actions.ts';
import { startDisplay } from '../dungeon/display.ts';
import { adviceWords, defeatWords } from '../dungeon/words.ts';
import { TurnPlayer } from './turn-player.ts';
import { actionButton, actionOfClick, addTurnBar, createFrameCanvas } from './widgets.ts';

const RAW_VIEW_KEY = 'raw-view';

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
  const adviser = adviserFor(player.run.world, stage.signal);
  // A puzzle shows its moves beside its par.
  const score = adviser ? undefined : (): string => plural(player.moves, 'move');
  const panels = [...hudPanels(dungeon, hero, stage, score, adviser), usePrompt(dungeon, stage)];
  const display = startDisplay(dungeon, player.run.world, stage, panels, adviser);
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
  const say = addTurnBar(stage, [
    ...(adviser ? [actionButton(stage, 'hint')] : []),
    ...(demandsOf(level).hasDanger ? [button('Wait', () => player.begin(() => 'wait'))] : []),
    viewButton,
  ]);
  chooseView(isRaw);
  describe('');

  const steady = steadyPresses();
  const turnAt = (click: Click): Turn =>
    isRaw
      ? screen.turnOf(player.run.world, actionOfClick(click))
      : turnOfClick(player.run.world, view, click);
  let toldAdvice: Advice | undefined;
  /** The 64×64 view has no panel for it. */
  const tellAdvice = (advice?: Advice): void => {
    if (advice && advice !== toldAdvice)
      describe(`${adviceWords(advice, player.run.world, bossNameOf(entry.details))}.`);
    toldAdvice = advice;
  };

  return {
    hash: levelHash(level),
    intro: heroIntro(dungeon, hero),
    guide: turnGuide(level),
    get surface() {
      return isRaw ? raw.canvas : stage.element;
    },
    step(controls) {
      for (const press of steady(controls, player.run.world)) {
        if (press === 'undo') player.undo();
        else if (press === 'hint') adviser?.askForStep();
        else player.begin(() => turnOfPress(player.run.world, press));
      }
      for (const click of controls.clicks) player.begin(() => turnAt(click));
      player.advance();
      if (isRaw || player.run.world.status !== 'playing') player.finish();
      if (isRaw) tellAdvice(adviser?.advice);
      const { status } = player.run.world;
      return { status: status === 'playing' ? 'continue' : status, score: player.moves };
    },
    draw(fraction) {
      if (!isRaw) display.draw(player.isBusy ? fraction : 1);
    },
    restart: () => player.restart(),
    results() {
      const { world } = player.run;
      if (world.status !== 'won')
        return h(
          'p',
          {},
          `${defeatWords(world.events, entry.details)} after ${plural(player.moves, 'move')}`,
        );
      const parts = new DocumentFragment();
      parts.append(
        ...parFigures(world, adviser?.best),
        h('div', { class: 'wo-row' }, ...runActions(entry, player.run.toReplay(), stage)),
      );
      return parts;
    },
  };
}

/** The same game, in which time passes only when the player moves. */
export function turnBasedModule(context: DungeonContext): GameModule<DungeonEntry> {
  return {
    name: 'Turn-based play',
    helpTitle: HELP_TITLE,
    // Each level brings its own.
    helpLines: [],
    actions: { move: 'Step' },
    scoring: 'moves',
    packs: context.packs,
    start: async (entry, stage) => startRun(await loadDungeon(context, entry, stage), stage, context.store),
  };
}
