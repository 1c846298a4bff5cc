import type { Rule } from '../diagnostic.ts';
import type { LevelRule } from '../level-rule.ts';
import { bossAwake } from './boss-awake.ts';
import { desktopEncoding } from './desktop-encoding.ts';
import { desktopSpawn } from './desktop-spawn.ts';
import { duplicateTile } from './duplicate-tile.ts';
import { duplicateId, invalidJson, missingFile, pathEscape, schema } from './file-rules.ts';
import { missingExit, missingStart } from './missing-tile.ts';
import { mixedPanel } from './mixed-panel.ts';
import { openBorder } from './open-border.ts';
import { TEXT_RULES } from './text-rules.ts';
import { unbeatable } from './unbeatable.ts';
import { gateWithoutTrigger, triggerWithoutGate } from './unpaired.ts';
import { unreachable } from './unreachable.ts';

export const LEVEL_RULES: readonly LevelRule[] = [
  missingStart,
  missingExit,
  duplicateTile,
  openBorder,
  gateWithoutTrigger,
  triggerWithoutGate,
  mixedPanel,
  unbeatable,
  unreachable,
  bossAwake,
  desktopSpawn,
];

export const RULES: readonly Rule[] = [
  ...Object.values(TEXT_RULES),
  ...LEVEL_RULES,
  desktopEncoding,
  invalidJson,
  schema,
  duplicateId,
  missingFile,
  pathEscape,
];
