import type { Flow } from '../flow.ts';
import type { GameModule } from '../module.ts';
import type { Services } from '../services.ts';
import { button } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import { watchGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { BINDING_NAMES, isCommand, isDirection, type Binding, type Command } from './keys.ts';
import type { Device } from './labels.ts';
import { clickWithAnyFinger, dropTaps, listenToPointer } from './pointer.ts';
import { followHeld, type Receiver } from './receiver.ts';
import { guardResults } from './result-guard.ts';
import { touchControls } from './touch.ts';

interface Host {
  readonly flow?: Flow;
  command(command: Command): void;
  setAway(isAway: boolean): void;
}

export interface Devices {
  /** Sets the sticks and the touch controls up for a module, or for one of its levels. */
  fit(module: GameModule): void;
  /** Call once a tick. */
  poll(): void;
}

/** Sends what is pressed on any device to the host, the open menu or the game. */
export function connectDevices(services: Services, host: Host): Devices {
  const { shell, input, menus, labels } = services;
  const guard = guardResults(services);
  let isFourWay = false;
  let fittedTo = '';
  let wasInMenu = false;
  /** What the fingers hold, by source. */
  const touched = new Map<string, Binding>();
  /** The press that ends the intro also acts in the game, unless it would be a whole move. */
  const onlyEndsIntro = (): boolean => isFourWay && menus.isInIntro;

  const use = (device: Device): void => {
    shell.root.dataset.device = labels.device = device;
    // A press shows that the player is here, whatever the window last said.
    host.setAway(false);
    if (!shell.hasFocus()) services.takeFocus();
    if (menus.isInIntro) menus.closeAll();
  };
  const pressInMenu = (source: string, binding: Binding): void => {
    if (binding === 'shoot') menus.top?.focus.click();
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
      if (binding === 'undo') host.flow?.reopenLoss();
      if (isCommand(binding)) host.command(binding);
      else if (menus.top) pressInMenu(source, binding);
      else if (!isSpent) input.press(source, binding);
    },
  });

  const toGame = receiverFor('touch');
  // The touch controls lie under the menus, so a thumb that stays on the stick must not work them.
  const touch: Receiver = {
    press(source, binding) {
      touched.set(source, binding);
      if (!menus.top) toGame.press(source, binding);
    },
    release(source) {
      touched.delete(source);
      toGame.release(source);
    },
  };
  listenToKeyboard(services, {
    ...receiverFor('keyboard'),
    countsMoves: () => host.flow?.module.scoring === 'moves',
    holdsBackShot: guard.holdsBackShot,
    retract(action) {
      if (host.flow?.session.state === 'playing') host.flow.session.guarded((run) => run.retract?.(action));
    },
    pressOther(code) {
      const choosesPrimary = code.endsWith('Enter') && !menus.top;
      use('keyboard');
      if (choosesPrimary) shell.stage.querySelector<HTMLElement>('.wo-primary')?.click();
    },
  });
  listenToPointer(services, () => host.flow?.session.run?.surface ?? shell.stage);
  shell.stage.onwheel = (event) => {
    if (host.flow?.module.scoring && !event.ctrlKey && shell.stage.matches(':focus')) event.preventDefault();
  };
  let isTapSpent = false;
  const onPointer = (event: PointerEvent): void => {
    isTapSpent = onlyEndsIntro();
    if (isTapSpent) event.stopPropagation();
    use(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
  };
  shell.root.addEventListener('pointerdown', onPointer, true);
  // A tap's click comes when the intro has gone, and lands on what was under it.
  dropTaps(shell.root, () => isTapSpent);
  clickWithAnyFinger(shell.root);
  shell.root.dataset.device = labels.device;
  for (const name of ['help', 'fullscreen', 'pause'] as const) {
    const attributes = {
      class: 'wo-tool wo-plate',
      'aria-label': BINDING_NAMES[name],
      title: BINDING_NAMES[name],
    };
    shell.tools.append(button(icon(name), () => host.command(name), attributes));
  }
  const heldOnGamepads = watchGamepads();
  const holdOnGamepad = followHeld('gamepad', receiverFor('gamepad'));

  return {
    fit({ actions, scoring, fourWay = false, touch: hasTouch = true }) {
      // Where moves are counted, a diagonal would be two of them.
      isFourWay = fourWay || scoring === 'moves';
      const wanted = JSON.stringify([actions, isFourWay, hasTouch]);
      // New controls would lose the thumb that is on the old ones.
      if (wanted === fittedTo) return;
      fittedTo = wanted;
      for (const source of touched.keys()) touch.release(source);
      shell.touch.replaceChildren(...touchControls(hasTouch ? actions : {}, touch, isFourWay));
    },
    poll() {
      guard.tick();
      const inMenu = Boolean(menus.top);
      const held = heldOnGamepads(isFourWay || inMenu);
      // Closing a menu lets go of everything, so a stick that is still held is pressed anew.
      if (wasInMenu && !inMenu && !isFourWay) {
        holdOnGamepad(held.filter((binding) => !isDirection(binding)));
        for (const [source, binding] of touched) toGame.press(source, binding);
      }
      wasInMenu = inMenu;
      holdOnGamepad(held);
      if (menus.top) for (const press of input.take().presses) if (isDirection(press)) menus.move(press);
    },
  };
}
