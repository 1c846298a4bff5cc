import { plural } from '../../level/words.ts';
import type { GameModule, LevelEntry, Run, Stage, StepResult } from '../../host/module.ts';
import { ENGINE_GAME_PREFIX } from '../../host/save/save.ts';
import { button, h, setText } from '../../host/ui/dom.ts';
import type { ExampleGame } from '../../turn-games/index.ts';
import { ACTION, type Action, type Frame, type TurnGame } from '../../turn/index.ts';
import { actionOfClick, actionOfPress, createFrameCanvas } from './frame-canvas.ts';
import { addTurnBar } from './turn-bar.ts';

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
  const screen = createFrameCanvas();
  const hint = h('span', { class: 'wo-keys-hint' });
  stage.element.append(screen.element, h('p', { class: 'wo-rules' }, example.help.join(' '), hint));
  const actions: Action[] = [];
  let game: TurnGame;
  let frames: Frame[] = [];
  const status = (): StepResult['status'] =>
    game.score > 0 ? 'won' : game.state === 'GAME_OVER' ? 'lost' : 'continue';

  /** The engine is deterministic, so playing all but the last action again is an undo. */
  const rewind = (): void => {
    actions.pop();
    game = example.create();
    game.enterLevel(level.index);
    for (const action of actions) game.perform(action);
    frames = [game.render()];
  };
  const perform = (action: Action): void => {
    if (action.id === ACTION.undo) return rewind();
    if (status() !== 'continue') return;
    actions.push(action);
    const { frame, state } = game.perform(action);
    // The last frame of a win shows the next level, which is the host's to start.
    frames = frame.slice(0, status() === 'won' && state !== 'WIN' ? -1 : undefined);
  };
  const say = addTurnBar(stage, [button('Undo', () => stage.press('undo'))]);
  rewind();

  return {
    surface: screen.canvas,
    step({ presses, clicks }) {
      const wanted = [
        ...presses.flatMap((press) => actionOfPress(press) ?? []),
        ...clicks.map(actionOfClick),
      ];
      for (const action of wanted)
        if (action.id === ACTION.undo || game.availableActions.includes(action.id)) perform(action);
      return { status: status(), score: actions.length };
    },
    draw() {
      const frame = frames.shift();
      if (frame) screen.show(frame);
      setText(hint, keysHint(controls, stage));
      say(`${level.title}: ${plural(actions.length, 'move')}`);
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
