import type { Action, Direction, GameModule } from '../module.ts';
import { h } from '../ui/dom.ts';
import { followHeld, stickDirections, type Receiver } from './receiver.ts';

/** Calls back with each place of a finger that started on the element, and with null when it lifts. */
function followFinger(element: HTMLElement, onChange: (event: PointerEvent | null) => void): void {
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    onChange(event);
  };
  element.onpointermove = (event) => {
    if (element.hasPointerCapture(event.pointerId)) onChange(event);
  };
  element.onpointerup = element.onpointercancel = () => onChange(null);
}

function createStick(receiver: Receiver, fourWay: boolean): HTMLElement {
  const knob = h('div', { class: 'wo-knob' });
  const stick = h('div', { class: 'wo-stick' }, knob);
  const hold = followHeld('stick', receiver);
  let held: Direction[] = [];
  followFinger(stick, (event) => {
    const box = stick.getBoundingClientRect();
    const x = event ? (2 * (event.clientX - box.left)) / box.width - 1 : 0;
    const y = event ? (2 * (event.clientY - box.top)) / box.height - 1 : 0;
    const percent = 70 / Math.max(1, Math.hypot(x, y));
    knob.style.translate = `${x * percent}% ${y * percent}%`;
    held = stickDirections(x, y, fourWay, held);
    hold(held);
  });
  return stick;
}

function createKey(receiver: Receiver, action: Action, label: string): HTMLElement {
  const key = h('div', { class: 'wo-touch-key', 'data-action': action }, label);
  const hold = followHeld('touch', receiver);
  followFinger(key, (event) => {
    key.classList.toggle('wo-held', event !== null);
    hold(event ? [action] : []);
  });
  return key;
}

/** A stick and a button for each action that a module uses. */
export function touchControls(actions: GameModule['actions'], receiver: Receiver, fourWay: boolean): Node[] {
  const { move, ...others } = actions;
  const keys = Object.entries(others).map(([action, label]) => createKey(receiver, action as Action, label));
  return [...(move ? [createStick(receiver, fourWay)] : []), h('div', { class: 'wo-touch-keys' }, ...keys)];
}
