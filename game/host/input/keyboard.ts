import { bindingOf, ESCAPE, isCommand, isDirection, type Action, type Binding, type KeyMap } from './keys.ts';
import type { Services } from '../services.ts';
import type { Receiver } from './receiver.ts';

interface KeyboardOptions extends Receiver {
  countsMoves(): boolean;
  /** Called for each press of the key that shoots, and of Space. True if it must do nothing. */
  holdsBackShot(): boolean;
  retract(action: Action): void;
  /** A key that means nothing to the game. */
  pressOther(code: string): void;
}

const ACTIVATING_KEYS = ['Space', 'Enter', 'NumpadEnter'];

function bindingFor(event: KeyboardEvent, keys: KeyMap): Binding | undefined {
  // Esc always gets out, and a question mark helps wherever the layout puts it.
  if (event.code === ESCAPE) return 'pause';
  return bindingOf(keys, event.code) ?? (event.key === '?' ? 'help' : undefined);
}

/** Space does nothing to a slider or a read-only field, so there the browser would scroll the page. */
const ACTIVATED_CONTROLS = 'button, a, select, input:not([type=range], [readonly])';

/** Keys that work the focused control are left to the browser. */
function worksControl({ target, code }: KeyboardEvent): boolean {
  return ACTIVATING_KEYS.includes(code) && target instanceof Element && target.matches(ACTIVATED_CONTROLS);
}

/** Listens only inside the root, so that the rest of the page keeps its keys. Tab is never taken. */
export function listenToKeyboard(services: Services, options: KeyboardOptions): void {
  const { shell, menus, signal } = services;
  let pressedInMenu: string | undefined;
  /**
   * Shift also begins Shift+Tab and a question mark. Where it would cost a move, it acts when let go alone.
   * Elsewhere it must act at once, and so is retracted if one of those follows.
   */
  let heldShift: { code: string; action: Action; hasActed: boolean } | undefined;

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat } = event;
    const binding = bindingFor(event, services.settings.keys);
    if (heldShift?.hasActed && (code === 'Tab' || event.key === '?')) options.retract(heldShift.action);
    if (!repeat) heldShift = undefined;
    if (code === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
    const inMenu = Boolean(menus.top) && !menus.isInIntro;
    if (!repeat) pressedInMenu = inMenu ? code : undefined;
    // A key still held from the fight must not work the menu that has just opened.
    if (repeat && inMenu && (code !== pressedInMenu || ACTIVATING_KEYS.includes(code)))
      return event.preventDefault();
    if ((binding === 'shoot' || code === 'Space') && options.holdsBackShot()) return event.preventDefault();
    if (worksControl(event)) return;
    const scrollsPage = /^(Arrow|Page|Home|End|Space)/.test(code);
    if (binding || ACTIVATING_KEYS.includes(code) || (scrollsPage && !inMenu)) event.preventDefault();
    if (!binding) return repeat ? undefined : options.pressOther(code);
    if (inMenu && !isDirection(binding) && !isCommand(binding) && binding !== 'undo') return;
    if (repeat && isCommand(binding)) return;
    if (code.startsWith('Shift') && !inMenu && !isCommand(binding)) {
      if (!repeat) heldShift = { code, action: binding, hasActed: !options.countsMoves() };
      if (options.countsMoves()) return;
    }
    options.press(code, binding);
    // Menus repeat at the keyboard's own pace.
    if (inMenu) options.release(code);
  };

  const onKeyUp = ({ code }: KeyboardEvent): void => {
    if (code === heldShift?.code) {
      if (!heldShift.hasActed) options.press(code, heldShift.action);
      heldShift = undefined;
    }
    options.release(code);
  };

  shell.root.addEventListener('keydown', onKeyDown);
  shell.root.addEventListener('focusout', () => (heldShift = undefined));
  addEventListener('keyup', onKeyUp, { signal });
}
