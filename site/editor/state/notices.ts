import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly isWarning?: boolean;
  /** A button beside the text. */
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The message under the map, which stays until the map changes or another takes its place. */
export class Notices {
  readonly shown = signal<Notice | null>(null);
  /** What only a screen reader needs to hear. */
  readonly spoken = signal('');

  say(text: string, action?: Notice['action']): void {
    this.shown.value = text ? { text, action } : null;
  }

  warn(text: string): void {
    this.shown.value = { text, isWarning: true };
  }

  /** How an edit changed the level's meaning, if it did, after what was said of it at once. */
  report(consequences: readonly string[], news = ''): void {
    if (consequences.length > 0) this.warn([news, ...consequences].join(' ').trim());
  }

  announce(text: string): void {
    this.spoken.value = text;
  }

  clear(): void {
    this.shown.value = null;
  }
}
