// The elements that every turn-based game shares.
import { BINDING_NAMES } from '../../host/input/keys.ts';
import type { Action, Click, Stage } from '../../host/module.ts';
import { button, h, setText } from '../../host/ui/dom.ts';
import {
  ACTION,
  FRAME_PALETTE,
  FRAME_SIDE,
  type Action as TurnAction,
  type Frame,
} from '../../turn/index.ts';
import './turns.css';

export interface FrameCanvas {
  /** Centres the canvas in whatever holds it. */
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  show(frame: Frame): void;
}

export function createFrameCanvas(): FrameCanvas {
  const canvas = h('canvas', {
    width: FRAME_SIDE,
    height: FRAME_SIDE,
    role: 'img',
    'aria-label': 'The game',
  });
  const context = canvas.getContext('2d')!;
  const image = context.createImageData(FRAME_SIDE, FRAME_SIDE);
  const pixels = new DataView(image.data.buffer);
  return {
    element: h('div', { class: 'wo-raw' }, canvas),
    canvas,
    show(frame) {
      frame.forEach((colour, index) => pixels.setUint32(index * 4, (FRAME_PALETTE[colour] << 8) | 0xff));
      context.putImageData(image, 0, 0);
    },
  };
}

/** The engine's action for a key, if it has one. */
export function actionOfPress(press: Action): TurnAction | undefined {
  if (press === 'ability' || press === 'hint') return undefined;
  return { id: press === 'shoot' || press === 'use' ? ACTION.interact : ACTION[press] };
}

export function actionOfClick({ x, y }: Click): TurnAction {
  return { id: ACTION.click, data: { x: Math.floor(x * FRAME_SIDE), y: Math.floor(y * FRAME_SIDE) } };
}

export function actionButton(stage: Stage, action: Action): HTMLElement {
  return button(BINDING_NAMES[action], () => stage.press(action), { 'data-action': action });
}

/** Puts a line of text and some buttons under the game. Screen readers say it, or a longer one, when that changes. */
export function addTurnBar(
  stage: Stage,
  buttons: HTMLElement[] = [],
): (shown: string, spoken?: string) => void {
  const line = h('p', { 'aria-hidden': 'true' });
  const speech = h('div', { class: 'wo-spoken', role: 'status' });
  const row = h('div', { class: 'wo-row' }, actionButton(stage, 'undo'), ...buttons);
  stage.element.append(h('div', { class: 'wo-strip wo-turn-bar' }, line, speech, row));
  return (shown, spoken = shown) => {
    setText(line, shown);
    setText(speech, spoken);
  };
}
