// Links that carry a level or a run, and the addresses that open them. `base` is the site's address or path, ending in `/`.
import { strToU8 } from 'fflate';
import type { LevelDetails } from '../../game/level/details.ts';
import { FILE_LIMIT_IN_WORDS, MAX_FILE_BYTES } from '../../game/level/limits.ts';
import { parseReplay } from '../../game/replay/parse.ts';
import type { Replay } from '../../game/replay/replay.ts';
import { LinkError, packFragment, unpackFragment, type FragmentFormat } from './fragment.ts';
import { detailsOf, parseSidecar, sidecarOf } from './level-file.ts';

export interface SharedLevel {
  /** The map as it was typed. It comes from a stranger: lint it before it is played. */
  readonly text: string;
  readonly details: LevelDetails;
}

const MAX_DETAILS_BYTES = 64 * 1024;

const LEVEL_FORMAT: FragmentFormat = {
  version: 1,
  maxBytes: MAX_FILE_BYTES + MAX_DETAILS_BYTES,
  tooLarge: `The level is too large: a link holds a map of at most ${FILE_LIMIT_IN_WORDS} and ${MAX_DETAILS_BYTES / 1024} KiB of details.`,
};

function checkLimits(header: string, text: string): void {
  if (strToU8(header).length >= MAX_DETAILS_BYTES || strToU8(text).length > MAX_FILE_BYTES)
    throw new LinkError('too-large', LEVEL_FORMAT.tooLarge);
}

/** The fragment of a share link, without the `#`. Throws a `LinkError` if the level does not fit. */
export function encodeLevel({ text, details }: SharedLevel): string {
  const header = JSON.stringify([details.id, sidecarOf(details)]);
  checkLimits(header, text);
  return packFragment(LEVEL_FORMAT.version, `${header}\n${text}`);
}

function detailsFromHeader(header: string): LevelDetails {
  try {
    const [id, fields] = JSON.parse(header) as unknown[];
    const sidecar = parseSidecar(fields);
    if (typeof id === 'string' && sidecar) return detailsOf(id, sidecar);
  } catch {
    // Reported below, like a header of the wrong shape.
  }
  throw new LinkError('damaged');
}

/** Throws only `LinkError`. */
export function decodeLevel(fragment: string): SharedLevel {
  const payload = unpackFragment(fragment, LEVEL_FORMAT);
  const [header] = payload.split('\n', 1);
  const text = payload.slice(header.length + 1);
  checkLimits(header, text);
  return { text, details: detailsFromHeader(header) };
}

const RUN_FORMAT: FragmentFormat = {
  version: 1,
  maxBytes: MAX_FILE_BYTES,
  tooLarge: 'This link holds more than any run could.',
};

/** A run as part of a URL's fragment. */
export function encodeRun(replay: Replay): string {
  return packFragment(RUN_FORMAT.version, JSON.stringify(replay));
}

/** Throws only `LinkError` and `ReplayError`. The run comes from a stranger: verify it before it is believed. */
export function decodeRun(fragment: string): Replay {
  return parseReplay(unpackFragment(fragment, RUN_FORMAT));
}

export const REMIX_PREFIX = '#remix=';

/** Opens a copy of a published level in the editor. */
export function remixUrl(base: string, levelId: string): string {
  return `${base}editor/${REMIX_PREFIX}${encodeURIComponent(levelId)}`;
}

/** Plays the level in a fragment from `encodeLevel`. */
export function playUrl(base: string, fragment: string): string {
  return `${base}play/#${fragment}`;
}

/** A share link's fragment starts with its version, and a page's own anchors do not. */
export function isShareFragment(hash: string): boolean {
  return /^#\d/.test(hash);
}
