import type { LevelRule } from '../level-rule.ts';
import type { RuleInfo } from '../rule.ts';
import { badToken, unknownTile, variantRange } from './cells.ts';
import { deadEnd, unproven } from './dead-end.ts';
import { bossAwake, sealedRoom, skippableTrigger } from './design.ts';
import { desktopEncoding, desktopSpawn } from './desktop.ts';
import { gateWithoutTrigger, mixedPanel, triggerWithoutGate } from './gates.ts';
import { duplicateTile, missingExit, missingStart, openBorder } from './outline.ts';
import { aboutPage, duplicateId, invalidJson, missingFile, pathEscape } from './pack-files.ts';
import {
  doorWithoutKey,
  keyWithoutDoor,
  shutterWithoutSwitch,
  switchWithoutShutter,
  tooFewBlocks,
} from './puzzle-pairs.ts';
import { unbeatable, unreachable } from './reach.ts';
import { digitInDenseRow, raggedRow, secondMap, separator, spaceInDenseRow, strayText } from './rows.ts';
import { schema } from './schema.ts';
import { unknownMusic } from './unknown-music.ts';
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

export const FILE_RULES = [
  invalidJson,
  schema,
  duplicateId,
  missingFile,
  pathEscape,
  aboutPage,
  unknownMusic,
];

export const RULES: readonly RuleInfo[] = [...TEXT_RULES, ...LEVEL_RULES, desktopEncoding, ...FILE_RULES];
