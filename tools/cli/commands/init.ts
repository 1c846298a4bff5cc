import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { CONFIG_NAME } from '../../../game/level/file-names.ts';
import { listed } from '../../../game/level/words.ts';
import { displayPath } from '../../files/paths.ts';
import { defaultPack } from '../../pack/settings.ts';
import { initRepository, type Initialised } from '../../scaffold/repository.ts';
import { examples } from '../options.ts';
import { colors, print, safe } from '../output.ts';

function nextSteps(folder: string, hasOwnPackage: boolean): string[] {
  const where = displayPath(folder) === '.' ? 'Next' : `Next, in ${safe(displayPath(folder))}`;
  if (!hasOwnPackage) return [`${where}:`, '  npm install', '  npm start'];
  const dependsOnWayout = /"wayout"\s*:/.test(readFileSync(join(folder, 'package.json'), 'utf8'));
  const install = dependsOnWayout ? [] : ["  npm install --save-dev <wayout's git URL or tarball>"];
  return [`${where}:`, ...install, '  npx --no-install wayout dev'];
}

function notesOn(folder: string, { adopted, others, kept }: Initialised): string[] {
  if (adopted === undefined) return [];
  const isChecked = resolve(defaultPack(resolve(folder))) === resolve(folder, adopted);
  return [
    isChecked
      ? `The pack is ${adopted}, which was already there.`
      : `The maps are in ${adopted}. Add "pack": ${JSON.stringify(adopted)} to ${CONFIG_NAME}, or they are not checked.`,
    others.length > 0 && `There are also maps in ${listed(others)}, which are not checked.`,
    kept.includes('.gitignore') && 'See that .gitignore lists node_modules/ and _site/.',
  ].filter((note) => note !== false);
}

function run(folder: string, { from }: { from?: string }): void {
  const result = initRepository(folder, from);
  const { written, kept } = result;
  for (const name of written) print(`${colors.green('wrote')} ${safe(name)}`);
  for (const name of kept) print(`${colors.yellow('kept ')} ${safe(name)}, which was already there`);
  print(
    ['', ...notesOn(folder, result).map(safe), ...nextSteps(folder, kept.includes('package.json'))].join(
      '\n',
    ),
  );
}

export function define(command: Command): void {
  command
    .argument('[dir]', 'where to make it; nothing there is overwritten', '.')
    .option(
      '--from <source>',
      'the git URL or tarball that it gets wayout from (default: a copy of this one)',
    )
    .addHelpText(
      'after',
      examples(
        'wayout init my-levels',
        'wayout init --from git+https://example.org/wayout.git',
        'wayout init --from ../wayout.tgz',
      ),
    )
    .action(run);
}
