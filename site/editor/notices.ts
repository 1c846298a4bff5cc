import { h } from '../../game/host/ui/dom.ts';
import { iconButton } from './widgets.ts';

const SHOWN_MS = 6000;

/** Short messages over the canvas, and what only a screen reader needs to hear. */
export class Notices {
  readonly #toast = h('div', { class: 'ed-toast', role: 'status' });
  readonly #spoken = h('p', {
    class: 'ed-spoken visually-hidden',
    'aria-live': 'polite',
    'aria-atomic': 'true',
  });
  readonly element = h('div', { class: 'ed-notices' }, this.#toast, this.#spoken);
  #timer = 0;

  /** Goes away by itself. */
  say(text: string): void {
    this.#show(text, 'plain');
    this.#timer = window.setTimeout(() => this.clear(), SHOWN_MS);
  }

  /** Stays until it is dismissed, the map changes, or another takes its place. */
  warn(text: string): void {
    this.#show(text, 'warning');
  }

  announce(text: string): void {
    this.#spoken.textContent = text;
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#toast.replaceChildren();
  }

  #show(text: string, tone: string): void {
    this.clear();
    const dismiss = tone === 'warning' && iconButton('close', 'Dismiss', () => this.clear());
    this.#toast.append(h('div', { class: tone }, h('p', {}, text), dismiss));
  }
}
