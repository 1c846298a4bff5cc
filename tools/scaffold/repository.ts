// Sets a level repository up, round the maps that it has already if there are any.
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { CONFIG_NAME, CUSTOM_FOLDER, DEFAULT_PACK } from '../../game/level/file-names.ts';
import { NO_CELL } from '../../game/level/level.ts';
import { parseMap } from '../../game/level/parse.ts';
import { START_OF_FILE } from '../../game/level/source.ts';
import { packageRoot } from '../files/package.ts';
import { isInside, relativePath } from '../files/paths.ts';
import { disk, readText } from '../files/tree.ts';
import { jsonText, writeAtomic } from '../files/write.ts';
import { RULES } from '../lint/rules/index.ts';
import { findManifest } from '../pack/manifest.ts';
import { configuredPack, loadSettings } from '../pack/settings.ts';
import { DESKTOP_SKIN, readSkin } from '../skin/read.ts';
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

const shipped = (...path: string[]): Buffer => readFileSync(join(packageRoot(), ...path));

/** A link that leads nowhere is there too. */
export function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** What tools put there, and tests' own maps, which are often broken on purpose. */
const NOT_THE_PACK = '**/{node_modules,site-packages,venv,vendor,build,dist,_site,test,tests}/**';

function packAround(map: string, top: string): string {
  const manifest = findManifest(dirname(map));
  if (manifest && isInside(top, manifest)) return dirname(manifest);
  const folder = dirname(map);
  return basename(folder) === CUSTOM_FOLDER && folder !== top ? dirname(folder) : folder;
}

/** The folders below `top` that hold maps, as paths from it. The one with the most comes first. */
function findPacks(top: string): string[] {
  const { registry } = loadSettings(top).settings;
  const isMap = (path: string): boolean => {
    const { readable, certain, level } = parseMap(readText(disk, path)?.text ?? '', registry);
    return readable && certain && level.start !== NO_CELL && level.exit !== NO_CELL;
  };
  const options = { cwd: top, ignore: NOT_THE_PACK, caseSensitiveMatch: false, followSymbolicLinks: false };
  const counts = new Map<string, number>();
  for (const path of globSync('**/*.txt', options).sort()) {
    if (!isMap(join(top, path))) continue;
    const pack = relativePath(top, packAround(join(top, path), top)) || '.';
    counts.set(pack, (counts.get(pack) ?? 0) + 1);
  }
  // Commands have always taken that folder when they are given none.
  if (counts.has(DEFAULT_PACK)) counts.set(DEFAULT_PACK, Infinity);
  return [...counts].sort(([, a], [, b]) => b - a).map(([pack]) => pack);
}

function hasDesktopArt(top: string): boolean {
  const { paths, refused } = readSkin(disk, top, DESKTOP_SKIN, [], () => START_OF_FILE).ofConfig;
  return paths.length + refused.length === 0;
}

function packageFiles(from?: string): Files {
  const { spec, files } = dependencyFrom(from);
  const scripts = { start: 'wayout dev', test: 'wayout lint', build: 'wayout build --out _site' };
  return {
    ...files,
    'package.json': jsonText({ private: true, scripts, devDependencies: { wayout: spec } }),
  };
}

function starterPack(pack: string): Files {
  const names = readdirSync(join(packageRoot(), TEMPLATE, DEFAULT_PACK));
  return Object.fromEntries(names.map((name) => [`${pack}/${name}`, shipped(TEMPLATE, DEFAULT_PACK, name)]));
}

/** Where git would check maps out with CRLF, `fmt --check` would fail. A repository's own attributes are left alone. */
function lineEndRule(folder: string, pack: string): Files {
  const rule = '*.txt text=auto eol=lf\n';
  const own = join(folder, '.gitattributes');
  const isOwn = isTaken(own) && readFileSync(own, 'utf8') !== rule;
  return { [isOwn ? `${pack}/.gitattributes` : '.gitattributes']: rule };
}

export interface Initialised {
  readonly written: string[];
  readonly kept: string[];
  /** The folder of the maps that were there already. */
  readonly adopted?: string;
  /** Other folders that hold maps. */
  readonly others: string[];
}

/** Writes each file of a level repository that is not there yet. One that has maps gets no starter levels. */
export function initRepository(given: string, from?: string): Initialised {
  const folder = resolve(given);
  const configured = isTaken(join(folder, CONFIG_NAME)) ? configuredPack(folder) : undefined;
  const [found, ...others] = configured ? [relativePath(folder, configured) || '.'] : findPacks(folder);
  const pack = found ?? DEFAULT_PACK;
  const recommended = RULES.filter((rule) => rule.recommended).map(({ name, severity }) => [name, severity]);
  const config = {
    $schema: './node_modules/wayout/schema/config.schema.json',
    version: 1,
    pack: pack === DEFAULT_PACK ? undefined : pack,
    skin: hasDesktopArt(folder) ? DESKTOP_SKIN : undefined,
    rules: recommended.length > 0 ? Object.fromEntries(recommended) : undefined,
    site: { title: 'Our levels' },
  };
  const naming = (text: Buffer): string => String(text).replaceAll(`\`${DEFAULT_PACK}/`, () => `\`${pack}/`);
  const files: Files = {
    ...(isTaken(join(folder, 'package.json')) ? { 'package.json': '' } : packageFiles(from)),
    ...(isTaken(join(folder, pack)) ? { [pack]: '' } : starterPack(pack)),
    [CONFIG_NAME]: jsonText(config),
    'README.md': naming(shipped(TEMPLATE, 'README.md')),
    // npm leaves a file of this name out of a package.
    '.gitignore': shipped(TEMPLATE, 'gitignore'),
    ...lineEndRule(folder, pack),
    ...Object.fromEntries(SHARED_FILES.map((name) => [name, naming(shipped(name))])),
  };
  const kept = Object.keys(files).filter((name) => isTaken(join(folder, name)));
  const written = Object.keys(files).filter((name) => !kept.includes(name));
  for (const name of written) writeAtomic(join(folder, name), files[name]);
  return { written, kept, adopted: kept.includes(pack) ? pack : undefined, others };
}
