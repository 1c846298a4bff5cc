import type { Director } from '../director.ts';
import type { GameModule } from '../module.ts';
import type { Services } from '../services.ts';
import type { Frame } from '../ui/frame.ts';
import { heldOnGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { isCommand, isDirection, type Binding, type Command } from './keys.ts';
import type { Latch } from './latch.ts';
import { listenToPointer } from './pointer.ts';
import { followHeld, type Device, type Receiver } from './receiver.ts';
import { touchControls } from './touch.ts';

interface DeviceParts {
  readonly frame: Frame;
  readonly services: Services;
  readonly latch: Latch;
  readonly director: Director;
  command(command: Command): void;
  /** Called first on any press. */
  wake(): void;
}

export interface Devices {
  /** Sets the touch controls up for a module. */
  fit(module: GameModule): void;
  /** Call once a tick. */
  poll(): void;
}

/** Sends what is pressed on any device to the host, the open menu or the game. */
export function connectDevices(parts: DeviceParts, signal: AbortSignal): Devices {
  const { frame, latch, services, director } = parts;
  const { menus, labels } = services;
  let countsMoves = false;
  let wasInMenu = false;
  /** The press that ends the intro also acts in the game, unless it would cost a move. */
  const onlyEndsIntro = (): boolean => countsMoves && menus.isInIntro();

  const use = (device: Device): void => {
    frame.root.dataset.device = labels.device = device;
    parts.wake();
  };
  const pressInMenu = (source: string, binding: Binding): void => {
    if (binding === 'shoot') menus.confirm();
    if (binding === 'ability') menus.back();
    if (!isDirection(binding)) return;
    // The keyboard repeats by itself, and the latch does so for the others.
    if (labels.device === 'keyboard') menus.move(binding);
    else latch.press(source, binding);
  };
  const receiverFor = (device: Device): Receiver => ({
    release: latch.release,
    press(source, binding) {
      const isSpent = onlyEndsIntro();
      use(device);
      if (binding === 'undo') director.flow?.reopenLoss();
      if (isCommand(binding)) parts.command(binding);
      else if (menus.top()) pressInMenu(source, binding);
      else if (!isSpent) latch.press(source, binding);
    },
  });

  const keyboard = {
    ...receiverFor('keyboard'),
    keys: () => services.settings().keys,
    isMenuOpen: () => Boolean(menus.top()) && !menus.isInIntro(),
    countsMoves: () => countsMoves,
    isBusy: latch.holdsAny,
    pressOther(code: string) {
      const choosesPrimary = code.endsWith('Enter') && !menus.top();
      use('keyboard');
      if (choosesPrimary) frame.stage.querySelector<HTMLElement>('.wo-primary')?.click();
    },
  };
  const tickKeyboard = listenToKeyboard(frame.root, keyboard, signal);
  listenToPointer(frame.stage, latch, () => director.flow?.session().surface() ?? frame.stage, signal);
  frame.stage.addEventListener('wheel', (event) => {
    if (director.flow?.module.scoring && !event.ctrlKey && frame.stage.matches(':focus'))
      event.preventDefault();
  });
  let isTapSpent = false;
  const onPointer = (event: PointerEvent): void => {
    isTapSpent = onlyEndsIntro();
    if (isTapSpent) event.stopPropagation();
    use(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
  };
  frame.root.addEventListener('pointerdown', onPointer, { capture: true, signal });
  // A tap's click comes when the intro has gone, and lands on what was under it. A key's has no `detail`.
  const onClick = (event: MouseEvent): void => {
    if (isTapSpent && event.detail > 0) event.stopPropagation();
  };
  frame.root.addEventListener('click', onClick, { capture: true, signal });
  frame.root.dataset.device = labels.device;
  const holdOnGamepad = followHeld('gamepad', receiverFor('gamepad'));

  return {
    fit({ actions, scoring }) {
      countsMoves = scoring === 'moves';
      frame.touch.replaceChildren(...touchControls(actions, receiverFor('touch'), countsMoves));
    },
    poll() {
      tickKeyboard();
      const inMenu = Boolean(menus.top());
      // Where moves are counted, a diagonal would be two of them.
      const held = heldOnGamepads(countsMoves || inMenu);
      // Closing a menu lets go of everything, so a stick that is still held is pressed anew.
      if (wasInMenu && !inMenu && !countsMoves)
        holdOnGamepad(held.filter((binding) => !isDirection(binding)));
      wasInMenu = inMenu;
      holdOnGamepad(held);
      if (menus.top()) latch.take().presses.filter(isDirection).forEach(menus.move);
    },
  };
}
