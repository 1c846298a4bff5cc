// Files from which no map can be read at all.
import { FILE_LIMIT_IN_WORDS, MAX_SIDE } from '../../../game/level/limits.ts';
import { RICH_TEXT_MARK } from '../../../game/level/parse.ts';
import { START_OF_FILE, type Problem } from '../../../game/level/source.ts';
import type { LevelRule } from '../level-rule.ts';

function whyNoRows(source: string): Pick<Problem, 'message' | 'help'> {
  if (source.trim() === '')
    return { message: 'The file has no rows.', help: 'Draw a map in it, one row a line, or delete it.' };
  if (source.startsWith(RICH_TEXT_MARK))
    return {
      message: 'The file is rich text (RTF), as TextEdit and WordPad save it.',
      help: 'Save it as plain text in UTF-8. In TextEdit, choose Format > Make Plain Text first.',
    };
  if (/^\s*\{\s*"/.test(source))
    return {
      message: 'The file holds JSON, not rows of tiles.',
      help: 'The name of a manifest or sidecar ends in .json, with no .txt after it. A Tiled map needs "wayout import".',
    };
  return {
    message: 'The file holds text but no rows of tiles, and every .txt file in a pack is a level.',
    help: 'If it is not a map, give it another extension, or add its path, such as "levels/notes.txt", to "ignore" in wayout.config.json.',
  };
}

export const emptyMap: LevelRule = {
  name: 'empty-map',
  severity: 'error',
  summary: 'The file has no rows.',
  explanation:
    'Every .txt file in a pack is taken for a level. If this one is a note or a licence, give it another extension or add it to "ignore" in wayout.config.json.',
  check: ({ map }) => (map.readable || map.pastLimit ? [] : [{ ...START_OF_FILE, ...whyNoRows(map.source) }]),
};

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
