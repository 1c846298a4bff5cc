import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface PackageJson {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author = 'its authors' } = JSON.parse(read('package.json')) as PackageJson;
  const by = typeof author === 'string' ? author : author.name;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  return [`=== ${name} ${version} (${license}), by ${by}`, ...files.map(read)].join('\n\n');
}

/** The licences of the packages that these bundled files came from. */
export function licencesOf(paths: Iterable<string>): string {
  const folders = [...paths].flatMap(
    (path) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/.]+[^/]*/.exec(path) ?? [],
  );
  const notices = new Set([...new Set(folders)].map(noticeOf).sort());
  return `${['This holds code or fonts of the following packages.', ...notices].join('\n\n')}\n`;
}
