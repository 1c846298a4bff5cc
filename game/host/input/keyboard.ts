import { bindingOf, ESCAPE, isCommand, isDirection, type Binding, type KeyMap } from './keys.ts';
import type { Receiver } from './receiver.ts';

interface KeyboardOptions extends Receiver {
  keys(): KeyMap;
  isMenuOpen(): boolean;
  /** Shift then acts only when tapped alone, so that Shift+Tab or a question mark costs no move. */
  countsMoves(): boolean;
  /** A key that means nothing to the game. */
  pressOther(code: string): void;
}

const ACTIVATING_KEYS = ['Space', 'Enter', 'NumpadEnter'];

function bindingFor(event: KeyboardEvent, keys: KeyMap): Binding | undefined {
  // Esc always gets out, and a question mark helps wherever the layout puts it.
  if (event.code === ESCAPE) return 'pause';
  return bindingOf(keys, event.code) ?? (event.key === '?' ? 'help' : undefined);
}

/** Keys that work the focused button or slider are left to the browser. */
function worksControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element && target.matches('button, a, input, select'))) return false;
  return (
    ACTIVATING_KEYS.includes(code) || (target.matches('[type=range]') && /^Arrow(Left|Right)/.test(code))
  );
}

/** Listens only inside the root, so that the rest of the page keeps its keys. Tab is never taken. */
export function listenToKeyboard(root: HTMLElement, options: KeyboardOptions, signal: AbortSignal): void {
  let pressedInMenu: string | undefined;
  let loneShift: { code: string; binding: Binding } | undefined;

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat } = event;
    if (!repeat) loneShift = undefined;
    if (code === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
    const inMenu = options.isMenuOpen();
    if (!repeat) pressedInMenu = inMenu ? code : undefined;
    // A key still held from the fight must not work the menu that has just opened.
    if (repeat && inMenu && (code !== pressedInMenu || ACTIVATING_KEYS.includes(code)))
      return event.preventDefault();
    if (worksControl(event)) return;
    const binding = bindingFor(event, options.keys());
    const scrollsPage = /^(Arrow|Page|Home|End|Space)/.test(code);
    if (binding || ACTIVATING_KEYS.includes(code) || (scrollsPage && !inMenu)) event.preventDefault();
    if (!binding) return repeat ? undefined : options.pressOther(code);
    if (inMenu && !isDirection(binding) && !isCommand(binding)) return;
    if (repeat && isCommand(binding)) return;
    if (code.startsWith('Shift') && !inMenu && options.countsMoves()) {
      if (!repeat) loneShift = { code, binding };
      return;
    }
    options.press(code, binding);
    // Menus repeat at the keyboard's own pace.
    if (inMenu) options.release(code);
  };

  const onKeyUp = ({ code }: KeyboardEvent): void => {
    if (code !== loneShift?.code) return;
    options.press(code, loneShift.binding);
    loneShift = undefined;
  };

  root.addEventListener('keydown', onKeyDown, { signal });
  root.addEventListener('keyup', onKeyUp, { signal });
  addEventListener('keyup', (event) => options.release(event.code), { signal });
}
