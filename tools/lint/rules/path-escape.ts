import { firstFew, START_OF_FILE } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import type { FileFacts } from '../file-facts.ts';
import type { Rule } from '../rule.ts';

export const pathEscape: Rule<FileFacts> = {
  name: 'path-escape',
  severity: 'error',
  summary: 'A path or symbolic link leaves the pack.',
  explanation:
    'A contributed pack must not be able to publish or rewrite other files of the machine that builds it. The file is not read, whatever level this rule is given.',
  check({ name, leadsOutside, paths = [] }) {
    const help = 'Put the file itself inside the pack, and name it by a relative path.';
    if (leadsOutside) return [{ ...START_OF_FILE, message: describeLinkOut(name), help }];
    const escapes = paths.filter(({ is }) => is === 'outside' || is === 'link-to-outside');
    return firstFew(escapes, ({ is, typed, locate }) => ({
      ...locate(),
      message:
        is === 'outside'
          ? `${quoted(typed)} is not a relative path inside the pack.`
          : describeLinkOut(typed),
      help,
    }));
  },
};

export function describeLinkOut(name: string): string {
  return `${quoted(name)} is a link that leads out of the pack.`;
}
