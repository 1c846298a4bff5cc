// What can be wrong with a pack's files, short of their maps and their schemas.
import { firstFew, START_OF_FILE } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import type { FileFacts, ListedPath } from '../file-facts.ts';
import type { Finding, Rule } from '../rule.ts';

export const invalidJson: Rule<FileFacts> = {
  name: 'invalid-json',
  severity: 'error',
  summary: 'A manifest, sidecar, registry or config is not JSON.',
  explanation:
    'JSON has no comments, no comma after the last item, and only straight double quotes. The first slip in the file is reported.',
  check: ({ json }) => (json?.slip ? [json.slip] : []),
};

export const duplicateId: Rule<FileFacts> = {
  name: 'duplicate-id',
  severity: 'error',
  summary: 'Two levels of a pack have the same id.',
  explanation:
    'An id names a page, a picture and an entry in the save. Ids also collide if they differ only in letter case, or in characters that a file name or URL cannot hold. Custom levels take their id from the file name alone, whatever their folder.',
  check: ({ clashes = [] }) =>
    firstFew(clashes, ({ details: { id, custom }, first, locate }) => ({
      ...locate(),
      message:
        id === first.details.id
          ? `The id ${quoted(id)} already belongs to ${first.file}.`
          : `As a file name or URL, the id ${quoted(id)} is the same as ${quoted(first.details.id)} of ${first.file}.`,
      help: custom ? 'Rename this file.' : 'Give this level another id.',
    })),
};

export const missingFile: Rule<FileFacts> = {
  name: 'missing-file',
  severity: 'error',
  summary: 'A listed file is absent, or its name differs in case.',
  explanation:
    'A path is relative to the JSON file that holds it. A name in the wrong letter case works on Windows and macOS and then fails on Linux, so it is reported everywhere. That holds for a sidecar, the manifest and the config too. A sidecar without a map is only a warning.',
  check({ paths = [], name, wantedName = name, missingMap }) {
    const missing = paths.filter(({ is }) => is === 'absent' || is === 'misspelt');
    const found = firstFew(missing, describePath);
    if (name.normalize() !== wantedName.normalize()) {
      const message = `This file's name differs from ${quoted(wantedName)} in letter case, so it is not found on Linux.`;
      found.push({ ...START_OF_FILE, message, help: `Rename it to ${quoted(wantedName)}.` });
    }
    if (missingMap) {
      const message = `There is no map ${quoted(missingMap)}, so this sidecar is ignored.`;
      const help = "Give it its map's name, with .json in place of .txt, or delete it.";
      found.push({ ...START_OF_FILE, severity: 'warning', message, help });
    }
    return found;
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
    return firstFew(escapes, ({ is, typed, locate }) => {
      const message =
        is === 'outside'
          ? `${quoted(typed)} is not a relative path inside the pack.`
          : describeLinkOut(typed);
      return { ...locate(), message, help };
    });
  },
};

export function describeLinkOut(name: string): string {
  return `${quoted(name)} is a link that leads out of the pack.`;
}

export const aboutPage: Rule<FileFacts> = {
  name: 'about-page',
  severity: 'error',
  summary: "The site's About page holds something that cannot be published.",
  explanation:
    'Its pictures must be image files in the project. Raw HTML is shown as text, and a link that could run a script or that leads to a page which is switched off is left as plain words; those are only warnings. None of these reaches the site, whatever level this rule is given.',
  check: ({ aboutFaults = [] }) => firstFew(aboutFaults, (fault) => fault),
};
