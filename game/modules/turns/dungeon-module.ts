import type { Click, Run } from '../../host/module.ts';
import { button, setAttributes } from '../../host/ui/dom.ts';
import { actionButton } from '../../host/ui/screens.ts';
import { isPuzzle } from '../../level/rules.ts';
import { plural } from '../../level/words.ts';
import { bossNameOf } from '../../mechanics/boss/rules.ts';
import { levelHash } from '../../replay/hash.ts';
import type { GameEvent } from '../../sim/events.ts';
import { narrate, narrateEvents } from '../../turn-dungeon/narration.ts';
import { TurnRun } from '../../turn-dungeon/run.ts';
import { DungeonScreen } from '../../turn-dungeon/screen.ts';
import type { Turn } from '../../turn-dungeon/turn.ts';
import type { Advice } from '../advice/adviser.ts';
import { chosenHero, loadDungeon } from '../dungeon/context.ts';
import type { Dungeon, DungeonContext, DungeonModule } from '../dungeon/context.ts';
import { turnOfClick, turnOfPress, TurnPlayer } from '../dungeon/controls.ts';
import { demandsOf, HELP, turnGuide } from '../dungeon/demands.ts';
import { Display } from '../dungeon/display.ts';
import { hudPanels, usePrompt } from '../dungeon/panels.ts';
import { heroIntro, results } from '../dungeon/screens.ts';
import { adviceWords } from '../dungeon/words.ts';
import { MoveHistory } from './history.ts';
import { actionOfClick, addTurnBar, FrameCanvas } from './widgets.ts';

const RAW_VIEW_KEY = 'raw-view';

function startRun(dungeon: Dungeon): Run {
  const { level, entry, stage, store } = dungeon;
  const hero = chosenHero(stage.settings());
  const history = new MoveHistory<Turn>();
  const screen = new DungeonScreen();
  const raw = new FrameCanvas();
  let run = new TurnRun(level, hero);
  let isRaw = store.read(RAW_VIEW_KEY) === 'true';
  let toldAdvice: Advice | undefined;

  /** A puzzle is scored as its par is, in steps from cell to cell. Elsewhere every turn counts. */
  const moves = (): number => (isPuzzle(level) ? run.world.moves : history.moves.length);
  const spent = (): string => plural(moves(), 'move');
  // A puzzle shows its moves beside its par.
  const display = new Display(dungeon, run.world, [
    ...hudPanels(isPuzzle(level) ? undefined : spent),
    usePrompt,
  ]);
  const { adviser } = display;

  /** What lies round the hero is in the picture, so only screen readers are told of it. */
  const describe = (news: string): void => {
    const line = `Move ${moves()}. ${news}`.trim();
    say(line, `${line} ${narrate(run.world, [], entry.details)}`.trim());
    raw.show(screen.render(run.world));
  };
  function* ticksOf(turn: Turn): Generator<void> {
    const events: GameEvent[] = [];
    for (const ofTick of run.ticksOf(turn)) {
      events.push(...ofTick);
      yield display.tick();
    }
    describe(narrateEvents(run.world, events, entry.details));
  }
  const turns = new TurnPlayer(display, (turn) => {
    history.moves.push(turn);
    return ticksOf(turn);
  });
  /** After an undo or a restart, which `words` tell of. */
  const replay = (words: string): void => {
    turns.drop();
    run = new TurnRun(level, hero);
    for (const turn of history.moves) run.take(turn);
    display.cut(run.world);
    describe(words);
  };
  const turnAt = (click: Click): Turn =>
    isRaw ? screen.turnOf(run.world, actionOfClick(click)) : turnOfClick(display, click);
  /** The 64×64 view has no panel for it. */
  const tellAdvice = (advice?: Advice): void => {
    if (advice && advice !== toldAdvice)
      describe(`${adviceWords(advice, run.world, bossNameOf(entry.details))}.`);
    toldAdvice = advice;
  };
  const showView = (): void => {
    raw.element.hidden = !isRaw;
    setAttributes(viewButton, { 'aria-pressed': String(isRaw) });
  };
  const viewButton = button('64×64', () => {
    isRaw = !isRaw;
    store.write(RAW_VIEW_KEY, String(isRaw));
    showView();
  });

  stage.element.append(raw.element);
  const waitButton = demandsOf(level).hasDanger && button('Wait', () => turns.begin(() => 'wait'));
  const say = addTurnBar(stage, adviser && actionButton(stage, 'hint'), waitButton, viewButton);
  showView();
  describe('');
  return {
    hash: levelHash(level),
    intro: heroIntro(display),
    guide: turnGuide(level),
    get surface() {
      return isRaw ? raw.canvas : stage.element;
    },
    step(controls) {
      for (const press of turns.steadyPresses(controls)) {
        if (press === 'undo') replay(history.undo());
        else if (press === 'hint') adviser?.askForStep();
        else turns.begin((world) => turnOfPress(world, press));
      }
      for (const click of controls.clicks) turns.begin(() => turnAt(click));
      turns.advance();
      if (isRaw || run.world.status !== 'playing') turns.finish();
      if (isRaw) tellAdvice(adviser?.advice);
      const { status } = run.world;
      return { status: status === 'playing' ? 'continue' : status, score: moves() };
    },
    draw(fraction) {
      if (!isRaw) display.draw(turns.isBusy ? fraction : 1);
    },
    restart: () => replay(history.restart()),
    results: () => results(display, run.toReplay(), spent()),
  };
}

/** The same game, in which time passes only when the player moves. */
export function turnBasedModule(context: DungeonContext): DungeonModule {
  return {
    ...HELP,
    name: 'Turn-based play',
    actions: { move: 'Step' },
    scoring: 'moves',
    packs: context.packs,
    start: async (entry, stage) => startRun(await loadDungeon(context, entry, stage)),
  };
}
