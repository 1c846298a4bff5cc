import type { Stage } from '../../host/module.ts';
import { button, h, setText } from '../../host/ui/dom.ts';

/** A button that hands the keys back to the game, unless it was itself reached by keyboard. */
export function barButton(stage: Stage, label: string, onClick: () => void): HTMLButtonElement {
  const element = button(label, onClick);
  element.onpointerup = () => stage.element.parentElement?.focus({ preventScroll: true });
  return element;
}

/** Puts a line of text and some buttons under the game. Screen readers say the line whenever it changes. */
export function addTurnBar(stage: Stage, buttons: HTMLElement[]): (line: string) => void {
  const line = h('p', { role: 'status' });
  stage.element.append(h('div', { class: 'wo-turn-bar' }, line, h('div', { class: 'wo-row' }, ...buttons)));
  return (text) => setText(line, text);
}
