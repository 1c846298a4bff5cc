import type { RuleInfo } from '../rule.ts';
import type { LevelRule } from '../level-rule.ts';
import { aboutPage } from './about-page.ts';
import { badToken, variantRange } from './bad-token.ts';
import { bossAwake } from './boss-awake.ts';
import { digitInDenseRow, spaceInDenseRow } from './dense-row.ts';
import { deadEnd, unproven } from './dead-end.ts';
import { sealedRoom, skippableTrigger } from './design.ts';
import { desktopEncoding } from './desktop-encoding.ts';
import { desktopSpawn } from './desktop-spawn.ts';
import { duplicateTile } from './duplicate-tile.ts';
import { emptyMap } from './empty-map.ts';
import { duplicateId } from './duplicate-id.ts';
import { invalidJson } from './invalid-json.ts';
import { missingFile } from './missing-file.ts';
import { pathEscape } from './path-escape.ts';
import { schema } from './schema.ts';
import { missingExit, missingStart } from './missing-tile.ts';
import { mixedPanel } from './mixed-panel.ts';
import { openBorder } from './open-border.ts';
import {
  doorWithoutKey,
  keyWithoutDoor,
  shutterWithoutSwitch,
  switchWithoutShutter,
  tooFewBlocks,
} from './puzzle-pairs.ts';
import { raggedRow } from './ragged-row.ts';
import { secondMap } from './second-map.ts';
import { separator } from './separator.ts';
import { strayText } from './stray-text.ts';
import { tooLarge } from './too-large.ts';
import { unbeatable } from './unbeatable.ts';
import { unknownTile } from './unknown-tile.ts';
import { gateWithoutTrigger, triggerWithoutGate } from './unpaired.ts';
import { unreachable } from './unreachable.ts';

/** About how a map is typed. */
export const TEXT_RULES: readonly LevelRule[] = [
  emptyMap,
  tooLarge,
  unknownTile,
  strayText,
  separator,
  digitInDenseRow,
  spaceInDenseRow,
  badToken,
  variantRange,
  raggedRow,
  secondMap,
];

/** About what a map means. */
export const LEVEL_RULES: readonly LevelRule[] = [
  missingStart,
  missingExit,
  duplicateTile,
  openBorder,
  gateWithoutTrigger,
  triggerWithoutGate,
  mixedPanel,
  shutterWithoutSwitch,
  switchWithoutShutter,
  doorWithoutKey,
  keyWithoutDoor,
  tooFewBlocks,
  unbeatable,
  unproven,
  deadEnd,
  unreachable,
  skippableTrigger,
  sealedRoom,
  bossAwake,
  desktopSpawn,
];

export const FILE_RULES = [invalidJson, schema, duplicateId, missingFile, pathEscape, aboutPage];

export const RULES: readonly RuleInfo[] = [...TEXT_RULES, ...LEVEL_RULES, desktopEncoding, ...FILE_RULES];
