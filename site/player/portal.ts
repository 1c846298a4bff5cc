// What a site must serve for the player to run. Every URL here starts with the portal's base path.
import type { LevelDetails } from '../../game/level/details.ts';
import type { RegistryData } from '../../game/level/registry.ts';

export interface Portal {
  /** Starts and ends with a slash. Saves are kept apart by it. */
  readonly base: string;
  readonly title: string;
  /** Of `atlas.json`; `atlas.pixels` lies beside it. */
  readonly atlasUrl: string;
  readonly registry: RegistryData;
  /** Of a `LevelList`. */
  readonly levelListUrl: string;
  /** False where the site is published without its editor. */
  readonly hasEditor?: boolean;
}

export interface PublishedLevel extends LevelDetails {
  readonly pageUrl: string;
  /** Of the map as UTF-8. Its file name also names a downloaded run. */
  readonly mapUrl: string;
  readonly thumbnailUrl: string;
  /** Its `levelHash`. */
  readonly hash: string;
  /** Of a replay that wins it, if one is known. */
  readonly solutionUrl?: string;
  readonly parTicks?: number;
}

export interface LevelList {
  readonly version: 1;
  /** The campaigns in order, then the custom levels. */
  readonly levels: readonly PublishedLevel[];
}

/** A level that is not published: a draft, or one from a link. */
export interface GivenLevel {
  readonly text: string;
  readonly details: LevelDetails;
}

/** A level's page with this in its fragment is a shared run, and should mount the player at once. */
export const SHARED_RUN_PREFIX = '#run=';

/** Bubbles from the player's element, after the address has moved. Its detail is a `PublishedLevel`, or null for home. */
export const LEVEL_EVENT = 'wayout:level';
