import type { Theme } from './themes.ts';

/** What a manifest or sidecar says about a level, with the defaults filled in. All of its text comes from strangers. */
export interface LevelDetails {
  readonly id: string;
  readonly title: string;
  /** Empty when there is none, as is `author`. */
  readonly tagline: string;
  readonly author: string;
  readonly tags: readonly string[];
  readonly theme: Theme;
  readonly music: string;
  /** Not part of a manifest's campaign. */
  readonly custom: boolean;
}
