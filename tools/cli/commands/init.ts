import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { displayPath } from '../../files/paths.ts';
import { initRepository } from '../../scaffold/repository.ts';
import { examples } from '../options.ts';
import { colors, print, safe } from '../output.ts';

function nextSteps(folder: string, hasOwnPackage: boolean): string[] {
  const where = displayPath(folder) === '.' ? 'Next' : `Next, in ${safe(displayPath(folder))}`;
  if (!hasOwnPackage) return [`${where}:`, '  npm install', '  npm start'];
  const dependsOnWayout = /"wayout"\s*:/.test(readFileSync(join(folder, 'package.json'), 'utf8'));
  const install = dependsOnWayout ? [] : ["  npm install --save-dev <wayout's git URL or tarball>"];
  return [`${where}:`, ...install, '  npx --no-install wayout dev'];
}

function run(folder: string, { from }: { from?: string }): void {
  const { written, kept } = initRepository(folder, from);
  for (const name of written) print(`${colors.green('wrote')} ${name}`);
  for (const name of kept) print(`${colors.yellow('kept ')} ${name}, which was already there`);
  print(['', ...nextSteps(folder, kept.includes('package.json'))].join('\n'));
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
