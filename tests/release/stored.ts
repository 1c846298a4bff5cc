import { pinned } from './observe.ts';

const NAMESPACE = 'wayout:%2Fpinned%2F:';

/** What the release left in `localStorage`, by its key within the portal. */
export const STORED: Record<string, string> = Object.fromEntries(
  Object.entries<string>(pinned('browser').localStorage).map(([key, text]) => [
    key.slice(NAMESPACE.length),
    text,
  ]),
);
