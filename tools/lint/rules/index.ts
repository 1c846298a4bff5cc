import type { RuleInfo } from '../rule.ts';
import type { LevelRule } from '../level-rule.ts';
import { badToken, variantRange } from './bad-token.ts';
import { digitInDenseRow, spaceInDenseRow } from './dense-row.ts';
import { deadEnd, unproven } from './dead-end.ts';
import { bossAwake, sealedRoom, skippableTrigger } from './design.ts';
import { desktopEncoding, desktopSpawn } from './desktop.ts';
import { aboutPage, duplicateId, invalidJson, missingFile, pathEscape } from './pack-files.ts';
import { schema } from './schema.ts';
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
import { duplicateTile, missingExit, missingStart } from './single-tiles.ts';
import { strayText } from './stray-text.ts';
import { unbeatable } from './unbeatable.ts';
import { unknownTile } from './unknown-tile.ts';
import { gateWithoutTrigger, triggerWithoutGate } from './unpaired.ts';
import { unreachable } from './unreachable.ts';
import { emptyMap, tooLarge } from './unreadable.ts';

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
