import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly isWarning?: boolean;
  /** A button beside the text. */
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The message under the map, which stays until the map changes or another takes its place. */
export const notice = signal<Notice | null>(null);
/** What only a screen reader needs to hear. */
export const spoken = signal('');

export function say(text: string, action?: Notice['action']): void {
  notice.value = text ? { text, action } : null;
}

export function warn(text: string): void {
  notice.value = { text, isWarning: true };
}

export function announce(text: string): void {
  spoken.value = text;
}
