import { h } from '../../host/ui/dom.ts';

/** Fills a bar or a ring, from 0 to 1. */
export function setFill(element: HTMLElement, share: number): void {
  element.style.setProperty('--wo-fill', share.toFixed(2));
}

export function bar(share = 1): HTMLElement {
  const element = h('span', { class: 'wo-bar' });
  setFill(element, share);
  return element;
}
