/** Whether the player is looking: the window is in front, and the focus is inside the game. */
export interface FocusWatch {
  hasFocus(): boolean;
  isAway(): boolean;
  takeFocus(): void;
  /** A press shows that the player is here, whatever the window last said. */
  regain(): void;
}

interface FocusOptions {
  /** Where the focus belongs. */
  target(): HTMLElement;
  onWindow(away: boolean): void;
}

export function watchFocus(
  root: HTMLElement,
  { target, onWindow }: FocusOptions,
  signal: AbortSignal,
): FocusWatch {
  let windowIsAway = false;
  const hasFocus = (): boolean => root.contains(document.activeElement);
  const takeFocus = (): void => target().focus({ preventScroll: true });
  const setAway = (away: boolean): void => {
    if (away === windowIsAway) return;
    windowIsAway = away;
    onWindow(away);
  };
  addEventListener('blur', () => setAway(true), { signal });
  addEventListener('focus', () => setAway(false), { signal });
  document.addEventListener('visibilitychange', () => setAway(document.hidden), { signal });
  root.addEventListener('focus', takeFocus);
  return {
    hasFocus,
    takeFocus,
    isAway: () => windowIsAway || !hasFocus(),
    regain() {
      setAway(false);
      if (!hasFocus()) takeFocus();
    },
  };
}
