import { plural } from '../../level/words.ts';
import type { GameModule, LevelEntry, Run, Stage, StepResult } from '../../host/module.ts';
import { ENGINE_GAME_PREFIX } from '../../host/save/save.ts';
import { h, setText } from '../../host/ui/dom.ts';
import type { ExampleGame } from '../../turn-games/index.ts';
import { ACTION, type Action, type Frame, type TurnGame } from '../../turn/index.ts';
import { MoveHistory } from './history.ts';
import { actionOfClick, actionOfPress, addTurnBar, FrameCanvas } from './widgets.ts';

interface EngineLevel extends LevelEntry {
  readonly index: number;
}

type Controls = GameModule['actions'];

function keysHint(controls: Controls, stage: Stage): string {
  return Object.entries(controls)
    .map(([action, meaning]) => `${meaning}: ${stage.labelOf(action as keyof Controls)}`)
    .join(' · ');
}

function startRun(example: ExampleGame, controls: Controls, level: EngineLevel, stage: Stage): Run {
  const screen = new FrameCanvas();
  const hint = h('span', { class: 'wo-keys-hint' });
  stage.element.append(screen.element, h('p', { class: 'wo-rules' }, example.help.join(' '), hint));
  const history = new MoveHistory<Action>();
  let note = '';
  let game: TurnGame;
  let frames: Frame[] = [];
  const status = (): StepResult['status'] =>
    game.score > 0 ? 'won' : game.state === 'GAME_OVER' ? 'lost' : 'continue';

  /** The engine is deterministic, so playing the history's moves again gives its state. */
  const replay = (words: string): void => {
    note = words;
    game = example.create();
    game.enterLevel(level.index);
    for (const action of history.moves) game.perform(action);
    frames = [game.render()];
  };
  const perform = (action: Action): void => {
    if (action.id === ACTION.undo) return replay(history.undo());
    if (status() !== 'continue' || !game.availableActions.includes(action.id)) return;
    history.moves.push(action);
    note = '';
    const { frame, state } = game.perform(action);
    // The last frame of a win shows the next level, which is the host's to start.
    frames = frame.slice(0, status() === 'won' && state !== 'WIN' ? -1 : undefined);
  };
  const say = addTurnBar(stage);
  replay('');

  return {
    surface: screen.canvas,
    step({ presses, clicks }) {
      const wanted = [...presses.map(actionOfPress), ...clicks.map(actionOfClick)];
      for (const action of wanted) if (action) perform(action);
      return { status: status(), score: history.moves.length };
    },
    restart: () => replay(history.restart()),
    draw() {
      const frame = frames.shift();
      if (frame) screen.show(frame);
      setText(hint, keysHint(controls, stage));
      say(`${level.title}: ${plural(history.moves.length, 'move')}${note && `. ${note}`}`);
    },
  };
}

/** Any game on the 64×64 engine, as a module of the host. */
export function engineModule(example: ExampleGame): GameModule<EngineLevel> {
  const { levelNames, availableActions } = example.create();
  const levels = levelNames.map((title, index) => ({
    id: `${ENGINE_GAME_PREFIX}${example.id}:${index + 1}`,
    title,
    index,
  }));
  const actions = {
    move: 'Move',
    ...(availableActions.includes(ACTION.interact) && { use: 'Use' }),
    undo: 'Undo',
  };
  return {
    name: example.title,
    helpTitle: example.title,
    helpLines: example.help,
    actions,
    scoring: 'moves',
    packs: [{ title: example.title, levels }],
    start: (level, stage) => startRun(example, actions, level, stage),
  };
}
