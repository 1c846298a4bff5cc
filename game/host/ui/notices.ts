import { h } from './dom.ts';

const NOTICE_MS = 3000;
const MS_PER_LETTER = 50;

export interface Notices {
  readonly element: HTMLElement;
  /** Shows a line for long enough to read it. */
  notify(text: string): void;
  /** For screen readers only. */
  announce(text: string): void;
}

export function createNotices(): Notices {
  const shown = h('div', { class: 'wo-notices', role: 'status' });
  const spoken = h('div', { class: 'wo-spoken', 'aria-live': 'polite' });
  return {
    element: h('div', {}, shown, spoken),
    notify(text) {
      if ([...shown.children].some((notice) => notice.textContent === text)) return;
      // They take room from the game, so only the latest two stay.
      if (shown.children.length > 1) shown.firstElementChild?.remove();
      const notice = shown.appendChild(h('p', {}, text));
      setTimeout(() => notice.remove(), NOTICE_MS + MS_PER_LETTER * text.length);
    },
    // A new node is read out even when its text is the same.
    announce: (text) => spoken.replaceChildren(h('p', {}, text)),
  };
}
