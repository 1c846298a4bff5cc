import type { LevelDetails } from '../../level/details.ts';
import { DEFAULT_THEME } from '../../level/themes.ts';

/** In the built-in tiles. Its lever, gate and exit teach the game, and walking out starts it. */
export const TITLE_MAP = `
W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W
W  E1 E2 T  .  .  .  .  .  .  .  .  .  .  .  .  .  T  O1 O2 W
W  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  O3 W
W  M3 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  W
W  W  W  W  .  .  .  .  .  .  .  .  .  .  .  .  .  W  W  W  W
W  H1 T  W  .  .  F  .  .  .  .  .  .  .  F  .  .  W  T  .  W
W  .  .  .  .  .  .  .  L  .  P  .  .  .  .  .  .  G  .  X  W
W  M7 .  W  .  .  .  .  .  .  .  .  .  .  .  .  .  W  .  .  W
W  W  W  W  .  .  .  .  .  .  .  .  .  .  .  .  .  W  W  W  W
W  T  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  T  W
W  R1 M9 .  .  .  .  .  .  .  .  .  .  .  .  .  .  C2 A1 C3 W
W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W  W
`;

export const TITLE_DETAILS: LevelDetails = {
  id: 'title',
  title: '',
  tagline: '',
  author: '',
  tags: [],
  theme: DEFAULT_THEME,
  music: 'title',
  custom: false,
};
