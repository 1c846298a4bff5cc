import { firstFew, START_OF_FILE } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import type { FileFacts, ListedPath } from '../file-facts.ts';
import type { Finding, Rule } from '../rule.ts';

export const missingFile: Rule<FileFacts> = {
  name: 'missing-file',
  severity: 'error',
  summary: 'A listed file is absent, or its name differs in case.',
  explanation:
    'A path is relative to the JSON file that holds it. A name in the wrong letter case works on Windows and macOS and then fails on Linux, so it is reported everywhere. That holds for a sidecar, the manifest and the config too. A sidecar without a map is only a warning.',
  check(file) {
    const missing = (file.paths ?? []).filter(({ is }) => is === 'absent' || is === 'misspelt');
    return [...firstFew(missing, describePath), ...checkOwnName(file), ...checkOwnMap(file)];
  },
};

function describePath(path: ListedPath): Finding {
  const typed = quoted(path.typed);
  if (path.is !== 'misspelt') {
    const help = 'Add the file or correct the path, which is relative to this file.';
    return { ...path.locate(), message: `There is no ${path.kind} ${typed}.`, help };
  }
  const cause = path.typed.includes('\\') ? 'a backslash' : 'a name in another letter case';
  const message = `${typed} is really ${quoted(path.actual)}: ${cause} is not found on Linux.`;
  return { ...path.locate(), message, help: `Write ${quoted(path.actual)}.` };
}

function checkOwnName({ name, wantedName = name }: FileFacts): Finding[] {
  if (name.normalize() === wantedName.normalize()) return [];
  const message = `This file's name differs from ${quoted(wantedName)} in letter case, so it is not found on Linux.`;
  return [{ ...START_OF_FILE, message, help: `Rename it to ${quoted(wantedName)}.` }];
}

function checkOwnMap({ missingMap }: FileFacts): Finding[] {
  if (!missingMap) return [];
  const message = `There is no map ${quoted(missingMap)}, so this sidecar is ignored.`;
  const help = "Give it its map's name, with .json in place of .txt, or delete it.";
  return [{ ...START_OF_FILE, severity: 'warning', message, help }];
}
