import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_PACK, CONFIG_NAME } from '../../game/level/file-names.ts';
import { packageRoot } from '../files/package.ts';
import { writeAtomic } from '../files/write.ts';
import { dependencyFrom } from './dependency.ts';

const TEMPLATE = 'tools/scaffold/template';

/** wayout's own repository takes levels in the same way, so these are its own files. */
const SHARED_FILES = [
  'CONTRIBUTING.md',
  '.github/pull_request_template.md',
  '.github/workflows/levels.yml',
  '.github/workflows/pages.yml',
];

type Files = Record<string, string | Uint8Array>;

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
const shipped = (...path: string[]): Buffer => readFileSync(join(packageRoot(), ...path));

/** A link that leads nowhere is there too. */
export function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function packageFiles(from?: string): Files {
  const { spec, files } = dependencyFrom(from);
  const scripts = { start: 'wayout dev', test: 'wayout lint', build: 'wayout build --out _site' };
  return { ...files, 'package.json': json({ private: true, scripts, devDependencies: { wayout: spec } }) };
}

function starterPack(): Files {
  const names = readdirSync(join(packageRoot(), TEMPLATE, DEFAULT_PACK));
  return Object.fromEntries(
    names.map((name) => [`${DEFAULT_PACK}/${name}`, shipped(TEMPLATE, DEFAULT_PACK, name)]),
  );
}

/** Where git would check maps out with CRLF, `fmt --check` would fail. A repository's own attributes are left alone. */
function lineEndRule(folder: string, pack: string): Files {
  const rule = '*.txt text=auto eol=lf\n';
  const own = join(folder, '.gitattributes');
  const isOwn = isTaken(own) && readFileSync(own, 'utf8') !== rule;
  return { [isOwn ? `${pack}/.gitattributes` : '.gitattributes']: rule };
}

/** Writes each file of a level repository that is not there yet. A pack that is there gets no starter levels. */
export function initRepository(folder: string, from?: string): { written: string[]; kept: string[] } {
  const config = {
    $schema: './node_modules/wayout/schema/config.schema.json',
    version: 1,
    site: { title: 'Our levels' },
  };
  const files: Files = {
    ...(isTaken(join(folder, 'package.json')) ? { 'package.json': '' } : packageFiles(from)),
    ...(isTaken(join(folder, DEFAULT_PACK)) ? { [DEFAULT_PACK]: '' } : starterPack()),
    [CONFIG_NAME]: json(config),
    'README.md': shipped(TEMPLATE, 'README.md'),
    // npm leaves a file of this name out of a package.
    '.gitignore': shipped(TEMPLATE, 'gitignore'),
    ...lineEndRule(folder, DEFAULT_PACK),
    ...Object.fromEntries(SHARED_FILES.map((name) => [name, shipped(name)])),
  };
  const kept = Object.keys(files).filter((name) => isTaken(join(folder, name)));
  const written = Object.keys(files).filter((name) => !kept.includes(name));
  for (const name of written) writeAtomic(join(folder, name), files[name]);
  return { written, kept };
}
