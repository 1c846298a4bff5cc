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

  /** What an edit did, and how that changed the level's meaning. */
  report(news: string, consequences: readonly string[]): void {
    if (consequences.length > 0) this.warn([news, ...consequences].join(' ').trim());
    else if (news) this.say(news);
  }

  announce(text: string): void {
    this.spoken.value = text;
  }

  clear(): void {
    this.shown.value = null;
  }
}
