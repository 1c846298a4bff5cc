// The elements that every turn-based game shares.
import { generate } from '../../art/bitmap.ts';
import type { Action, Click, Stage } from '../../host/module.ts';
import { h, setText, type Child } from '../../host/ui/dom.ts';
import { actionButton } from '../../host/ui/screens.ts';
import { ACTION, FRAME_PALETTE, FRAME_SIDE } from '../../turn/index.ts';
import type { Frame, Action as TurnAction } from '../../turn/index.ts';
import './turns.css';

export class FrameCanvas {
  readonly canvas = h('canvas', {
    width: FRAME_SIDE,
    height: FRAME_SIDE,
    role: 'img',
    'aria-label': 'The game',
  });
  /** Centres the canvas in whatever holds it. */
  readonly element = h('div', { class: 'wo-raw' }, this.canvas);

  show(frame: Frame): void {
    const { pixels } = generate(FRAME_SIDE, FRAME_SIDE, (x, y) => FRAME_PALETTE[frame[y * FRAME_SIDE + x]]);
    this.canvas.getContext('2d')!.putImageData(new ImageData(pixels, FRAME_SIDE), 0, 0);
  }
}

/** The engine's action for a key, if it has one. */
export function actionOfPress(press: Action): TurnAction | undefined {
  if (press === 'ability' || press === 'hint') return undefined;
  return { id: press === 'shoot' || press === 'use' ? ACTION.interact : ACTION[press] };
}

export function actionOfClick({ x, y }: Click): TurnAction {
  return { id: ACTION.click, data: { x: Math.floor(x * FRAME_SIDE), y: Math.floor(y * FRAME_SIDE) } };
}

/** Puts a line of text and some buttons under the game. Screen readers say it, or a longer one, when that changes. */
export function addTurnBar(stage: Stage, ...buttons: Child[]): (shown: string, spoken?: string) => void {
  const line = h('p', { 'aria-hidden': 'true' });
  const speech = h('div', { class: 'wo-spoken', role: 'status' });
  const row = h('div', { class: 'wo-row' }, actionButton(stage, 'undo'), ...buttons);
  stage.element.append(h('div', { class: 'wo-strip wo-turn-bar' }, line, speech, row));
  return (shown, spoken = shown) => {
    setText(line, shown);
    setText(speech, spoken);
  };
}
