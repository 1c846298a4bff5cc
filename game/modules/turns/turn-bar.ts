import type { Stage } from '../../host/module.ts';
import { h, setText } from '../../host/ui/dom.ts';

/** Puts a line of text and some buttons under the game. Screen readers say the line whenever it changes. */
export function addTurnBar(stage: Stage, buttons: HTMLElement[]): (line: string) => void {
  const line = h('p', { role: 'status' });
  stage.element.append(h('div', { class: 'wo-turn-bar' }, line, h('div', { class: 'wo-row' }, ...buttons)));
  return (text) => setText(line, text);
}
