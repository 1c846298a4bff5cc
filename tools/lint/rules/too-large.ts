import { FILE_LIMIT_IN_WORDS, MAX_SIDE } from '../../../game/level/limits.ts';
import { START_OF_FILE, type Problem } from '../../../game/level/source.ts';
import type { LevelRule } from '../level-rule.ts';

export const FILE_TOO_LARGE: Problem = {
  ...START_OF_FILE,
  message: `The file is larger than the limit of ${FILE_LIMIT_IN_WORDS}.`,
  help: 'Make it smaller, or move it out of the pack.',
};

export const tooLarge: LevelRule = {
  name: 'too-large',
  severity: 'error',
  summary: 'A map or JSON file is past a limit.',
  explanation: `A map has at most ${MAX_SIDE} rows of ${MAX_SIDE} cells, and a file at most ${FILE_LIMIT_IN_WORDS}. A JSON file has at most a million keys, values and punctuation marks. Nothing else in such a file is checked.`,
  check({ map: { pastLimit } }) {
    if (!pastLimit) return [];
    if (pastLimit === 'bytes') return [FILE_TOO_LARGE];
    const message = `The map has more than ${MAX_SIDE} ${pastLimit.what}; the limit is ${MAX_SIDE}×${MAX_SIDE} cells.`;
    return [{ ...pastLimit.at, message, help: 'Make it smaller, or split it into several levels.' }];
  },
};
