import type { ModuleLoader } from '../loader.ts';
import type { Action, GameModule } from '../module.ts';
import type { Services } from '../services.ts';
import type { Shell } from '../ui/shell.ts';
import { watchGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { isCommand, isDirection, type Binding, type Command } from './keys.ts';
import type { InputBuffer } from './buffer.ts';
import { clickWithAnyFinger, listenToPointer } from './pointer.ts';
import { followHeld, type Device, type Receiver } from './receiver.ts';
import { guardResults } from './result-guard.ts';
import { touchControls } from './touch.ts';

interface DeviceParts {
  readonly shell: Shell;
  readonly services: Services;
  readonly input: InputBuffer;
  readonly loader: ModuleLoader;
  command(command: Command): void;
  /** Called first on any press. */
  wake(): void;
}

export interface Devices {
  /** Sets the sticks and the touch controls up for a module, or for one of its levels. */
  fit(module: GameModule): void;
  /** Call once a tick. */
  poll(): void;
}

/** Sends what is pressed on any device to the host, the open menu or the game. */
export function connectDevices(parts: DeviceParts, signal: AbortSignal): Devices {
  const { shell, input, services, loader } = parts;
  const { menus, labels } = services;
  const guard = guardResults(shell.root, menus, signal);
  let countsMoves = false;
  let isFourWay = false;
  let fittedTo = '';
  let wasInMenu = false;
  /** What the fingers hold, by source. */
  const touched = new Map<string, Binding>();
  /** The press that ends the intro also acts in the game, unless it would be a whole move. */
  const onlyEndsIntro = (): boolean => isFourWay && menus.isInIntro();

  const use = (device: Device): void => {
    shell.root.dataset.device = labels.device = device;
    parts.wake();
  };
  const pressInMenu = (source: string, binding: Binding): void => {
    if (binding === 'shoot') menus.confirm();
    if (binding === 'ability') menus.back();
    if (!isDirection(binding)) return;
    // The keyboard repeats by itself, and the input buffer does so for the others.
    if (labels.device === 'keyboard') menus.move(binding);
    else input.press(source, binding);
  };
  const receiverFor = (device: Device): Receiver => ({
    release: input.release,
    press(source, binding) {
      const isSpent = onlyEndsIntro();
      use(device);
      if (device === 'gamepad' && binding === 'shoot' && guard.holdsBackShot()) return;
      if (binding === 'undo') loader.flow?.reopenLoss();
      if (isCommand(binding)) parts.command(binding);
      else if (menus.top()) pressInMenu(source, binding);
      else if (!isSpent) input.press(source, binding);
    },
  });

  const toGame = receiverFor('touch');
  // The touch controls lie under the menus, so a thumb that stays on the stick must not work them.
  const touch: Receiver = {
    press(source, binding) {
      touched.set(source, binding);
      if (!menus.top()) toGame.press(source, binding);
    },
    release(source) {
      touched.delete(source);
      toGame.release(source);
    },
  };
  const keyboard = {
    ...receiverFor('keyboard'),
    keys: () => services.settings().keys,
    isMenuOpen: () => Boolean(menus.top()) && !menus.isInIntro(),
    countsMoves: () => countsMoves,
    holdsBackShot: guard.holdsBackShot,
    retract: (action: Action) => loader.flow?.session().retract(action),
    pressOther(code: string) {
      const choosesPrimary = code.endsWith('Enter') && !menus.top();
      use('keyboard');
      if (choosesPrimary) shell.stage.querySelector<HTMLElement>('.wo-primary')?.click();
    },
  };
  listenToKeyboard(shell.root, keyboard, signal);
  listenToPointer(shell.stage, input, () => loader.flow?.session().surface() ?? shell.stage, signal);
  shell.stage.addEventListener('wheel', (event) => {
    if (loader.flow?.module.scoring && !event.ctrlKey && shell.stage.matches(':focus'))
      event.preventDefault();
  });
  let isTapSpent = false;
  const onPointer = (event: PointerEvent): void => {
    isTapSpent = onlyEndsIntro();
    if (isTapSpent) event.stopPropagation();
    use(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
  };
  shell.root.addEventListener('pointerdown', onPointer, { capture: true, signal });
  // A tap's click comes when the intro has gone, and lands on what was under it. A key's has no `detail`.
  const onClick = (event: MouseEvent): void => {
    if (isTapSpent && event.detail > 0) event.stopPropagation();
  };
  shell.root.addEventListener('click', onClick, { capture: true, signal });
  shell.root.dataset.device = labels.device;
  clickWithAnyFinger(shell.root, signal);
  const heldOnGamepads = watchGamepads();
  const holdOnGamepad = followHeld('gamepad', receiverFor('gamepad'));

  return {
    fit({ actions, scoring, fourWay = false, touch: hasTouch = true }) {
      countsMoves = scoring === 'moves';
      // Where moves are counted, a diagonal would be two of them.
      isFourWay = fourWay || countsMoves;
      const wanted = JSON.stringify([actions, isFourWay, hasTouch]);
      // New controls would lose the thumb that is on the old ones.
      if (wanted === fittedTo) return;
      fittedTo = wanted;
      for (const source of touched.keys()) touch.release(source);
      shell.touch.replaceChildren(...touchControls(hasTouch ? actions : {}, touch, isFourWay));
    },
    poll() {
      guard.tick();
      const inMenu = Boolean(menus.top());
      const held = heldOnGamepads(isFourWay || inMenu);
      // Closing a menu lets go of everything, so a stick that is still held is pressed anew.
      if (wasInMenu && !inMenu && !isFourWay) {
        holdOnGamepad(held.filter((binding) => !isDirection(binding)));
        for (const [source, binding] of touched) toGame.press(source, binding);
      }
      wasInMenu = inMenu;
      holdOnGamepad(held);
      if (menus.top()) input.take().presses.filter(isDirection).forEach(menus.move);
    },
  };
}
