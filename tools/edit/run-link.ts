import { MAX_FILE_BYTES } from '../../game/level/limits.ts';
import { parseReplay } from '../../game/replay/parse.ts';
import type { Replay } from '../../game/replay/replay.ts';
import { packFragment, unpackFragment, type FragmentFormat } from './fragment.ts';

const FORMAT: FragmentFormat = {
  version: 1,
  maxBytes: MAX_FILE_BYTES,
  tooLarge: 'This link holds more than any run could.',
};

/** A run as part of a URL's fragment. */
export function encodeRun(replay: Replay): string {
  return packFragment(FORMAT.version, JSON.stringify(replay));
}

/** Throws only `LinkError` and `ReplayError`. The run comes from a stranger: verify it before it is believed. */
export function decodeRun(fragment: string): Replay {
  return parseReplay(unpackFragment(fragment, FORMAT));
}
