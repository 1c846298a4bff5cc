import { firstFew } from '../../../game/level/source.ts';
import { TUNE_NAMES } from '../../../game/level/themes.ts';
import { listed, quoted } from '../../../game/level/words.ts';
import type { Manifest } from '../../../schema/generated/manifest.js';
import type { Sidecar } from '../../../schema/generated/sidecar.js';
import type { FileFacts } from '../file-facts.ts';
import { didYouMean } from '../nearest.ts';
import type { Rule } from '../rule.ts';

export const unknownMusic: Rule<FileFacts> = {
  name: 'unknown-music',
  severity: 'warning',
  startsOff: true,
  recommended: true,
  summary: 'The `music` of a level names no tune.',
  explanation: 'The default tune plays in its place, so a misspelt name is easy to miss.',
  check({ json }) {
    if (!json?.value) return [];
    const file = json.value as Sidecar & Partial<Manifest>;
    const entries = [file, ...(file.campaigns ?? [])].flatMap(({ levels = [] }) => levels);
    const faulty = [file, ...entries].filter(
      ({ music }) => music && !TUNE_NAMES.some((name) => name === music),
    );
    return firstFew(faulty, (level) => ({
      ...json.locateIn(level, 'music'),
      message: `There is no tune ${quoted(level.music!)}, so the default one plays.${didYouMean(level.music!, TUNE_NAMES)}`,
      help: `Use ${listed(TUNE_NAMES, 'or')}.`,
    }));
  },
};
