// All that the site knows of a pack. Pages import this too, so it uses nothing of Node.
import type { Size } from '../../game/art/bitmap.ts';
import type { Action } from '../../game/host/input/keys.ts';
import type { LevelDetails } from '../../game/level/details.ts';
import type { Step } from '../../game/proof/proof.ts';
import type { RegistryData, Role } from '../../game/level/registry.ts';
import type { Theme } from '../../game/level/themes.ts';
import type { Repository } from '../edit/propose.ts';
import type { Coordinates } from '../lint/facts.ts';
import type { SiteRules } from '../lint/rule-book.ts';
import type { Difficulty } from '../solve/verdict.ts';
import type { Address } from '../pack/address.ts';

export const THUMBNAIL_SIZE: Size = { width: 400, height: 250 };

/** Wide enough to fill a poster. Its height is a whole multiple of the glimpse's, at any usual size of cell. */
export const GLIMPSE_SIZE: Size = { width: 1008, height: 448 };

/** Where `wayout dev` announces each new build id. */
export const CHANGES_PATH = '.changes';

/** A level in `levels.json`. Every URL starts with the base path. */
export interface PublicLevel extends LevelDetails, Size {
  /** Its place in its campaign, from 1. */
  readonly number?: number;
  /** Whether the desktop game can load it. Left out where the pack's tiles are not that game's. */
  readonly desktop?: boolean;
  /** Of its gameplay content. */
  readonly hash: string;
  readonly boss?: string;
  readonly hasKey: boolean;
  /** Whether a recorded run wins it. */
  readonly verified: boolean;
  readonly parTicks?: number;
  /** Only for a puzzle, and pushes only if it has blocks. */
  readonly parMoves?: number;
  readonly parPushes?: number;
  readonly difficulty?: Difficulty['name'];
  readonly difficultyScore?: number;
  readonly pageUrl: string;
  readonly mapUrl: string;
  readonly previewUrl: string;
  readonly thumbnailUrl: string;
  /** A transparent picture to lay over the preview. */
  readonly wiringUrl: string;
  /** The progression graph. */
  readonly graphUrl: string;
  /** The cells round the start, to show in place of a map that is hidden. */
  readonly glimpseUrl?: string;
  readonly solutionUrl?: string;
}

export interface PublicLevelList {
  readonly version: 1;
  readonly title: string;
  readonly description: string;
  /** The portal's address, if it is known. */
  readonly url?: string;
  readonly levels: readonly PublicLevel[];
}

/** What follows from a level's map. Only its own page tells the actions, the counts and the steps. */
export interface LevelFacts extends Pick<PublicLevel, keyof Size | 'desktop' | 'hash' | 'boss' | 'hasKey'> {
  /** What its player does besides moving. */
  readonly actions: readonly Action[];
  /** How many things of each role the map has. A gate is one thing, however wide it is. */
  readonly counts: Record<Role, number>;
  /** The first steps of a solution. */
  readonly steps: readonly { kind: Step['kind']; at: Coordinates; opens?: Coordinates }[];
  readonly stepCount: number;
}

export interface CatalogLevel extends PublicLevel, LevelFacts {
  readonly slug: string;
  readonly previewSize: Size;
  readonly cardUrl: string;
}

export interface Picture extends Size {
  readonly url: string;
}

/** The pictures that belong to no level. */
export interface SiteArt {
  /** Of `atlas.json`; `atlas.pixels` lies beside it. */
  readonly atlasUrl: string;
  /** From small to large. */
  readonly icons: readonly { url: string; side: number }[];
  /** In the registry's order, each with all of its variants. */
  readonly tilePictures: readonly Picture[];
  readonly titlePicture: Picture;
  readonly themePictures: Record<Theme, Picture>;
  /** Heroes and their abilities, by id. */
  readonly sprites: Record<string, Picture>;
}

export interface Problem {
  readonly severity: 'error' | 'warning';
  /** Such as `levels/cave.txt:3:7`. */
  readonly place: string;
  readonly message: string;
  readonly help?: string;
  readonly rule?: string;
  readonly pageUrl?: string;
}

/** The parts of the site that can be left out, each by its folder. */
export type Tabs = Readonly<Record<'editor' | 'games' | 'guide', boolean>>;

export function tabsOf(site: { tabs?: Partial<Tabs> }): Tabs {
  return { editor: true, games: true, guide: true, ...site.tabs };
}

/** `path` is relative to the base. */
export function isSwitchedOff(tabs: Tabs, path: string): boolean {
  return tabs[path.split(/[/?#]/, 1)[0] as keyof Tabs] === false;
}

/** What makes a site its owner's. */
export interface Brand {
  readonly language: string;
  readonly links: readonly { label: string; url: string }[];
  readonly tabs: Tabs;
  readonly logoUrl?: string;
  /** Of a style sheet. */
  readonly accentUrl?: string;
  /** Safe to put in a page as it is. */
  readonly aboutHtml?: string;
}

export interface Catalog extends Address, SiteArt, Brand {
  /** Changes whenever anything in the site does. */
  readonly buildId: string;
  readonly title: string;
  readonly description: string;
  readonly repository?: Repository;
  readonly offline: boolean;
  readonly registry: RegistryData;
  readonly rules: SiteRules;
  readonly levelListUrl: string;
  readonly levels: readonly CatalogLevel[];
  /** Only under `wayout dev`. */
  readonly problems?: readonly Problem[];
}

/**
 * What the compiled site exports: a maker for each page, by the name of its file, in the order to publish them.
 * `fileUrls` are the scripts, styles, pictures and data that are published with the pages.
 */
export type PagesOf = (
  catalog: Catalog,
  fileUrls: readonly string[],
) => ReadonlyMap<string, () => Promise<string>>;
