import type { LevelDetails } from '../../../game/level/details.ts';
import type { ParsedMap } from '../../../game/level/source.ts';
import type { DecodedText } from '../../lint/decode.ts';
import type { Diagnostic } from '../../lint/diagnostic.ts';
import type { Alignment } from './align.ts';

/** A level as it is on one side of a comparison. */
export interface Version extends DecodedText {
  readonly details: LevelDetails;
  /** The map's path within its pack. */
  readonly name: string;
  readonly map: ParsedMap;
  /** The text of its author's replay, if it has one. */
  readonly replay?: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** Two readable maps, lined up. */
export interface Comparison extends Alignment {
  readonly before: ParsedMap;
  readonly after: ParsedMap;
}

export interface Change {
  readonly kind:
    'beatable' | 'errors' | 'wiring' | 'goal' | 'threat' | 'layout' | 'decoration' | 'details' | 'format';
  /** A clause, such as "no longer beatable". Places are line:column in the file as typed. */
  readonly message: string;
}
