import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CONFIG_NAME } from '../../../game/level/file-names.ts';
import { listed } from '../../../game/level/words.ts';
import { displayPath } from '../../files/paths.ts';
import { defaultPack } from '../../pack/settings.ts';
import { initRepository, type Initialised } from '../../scaffold/repository.ts';
import type { Command } from '../command.ts';
import { colors, print, safe } from '../output.ts';

function* nextSteps(folder: string, { adopted, others, kept }: Initialised): Generator<string> {
  if (adopted !== undefined) {
    yield resolve(defaultPack(resolve(folder))) === resolve(folder, adopted)
      ? `The pack is ${adopted}, which was already there.`
      : `The maps are in ${adopted}. Add "pack": ${JSON.stringify(adopted)} to ${CONFIG_NAME}, or they are not checked.`;
    if (others.length > 0) yield `There are also maps in ${listed(others)}, which are not checked.`;
    if (kept.includes('.gitignore')) yield 'See that .gitignore lists node_modules/ and _site/.';
  }
  yield displayPath(folder) === '.' ? 'Next:' : `Next, in ${displayPath(folder)}:`;
  if (!kept.includes('package.json')) return yield* ['  npm install', '  npm start'];
  if (!/"wayout"\s*:/.test(readFileSync(join(folder, 'package.json'), 'utf8')))
    yield "  npm install --save-dev <wayout's git URL or tarball>";
  yield '  npx --no-install wayout dev';
}

function run(folder: string, { from }: { from?: string }): void {
  const result = initRepository(folder, from);
  for (const name of result.written) print(`${colors.green('wrote')} ${safe(name)}`);
  for (const name of result.kept) print(`${colors.yellow('kept ')} ${safe(name)}, which was already there`);
  print(['', ...nextSteps(folder, result)].map(safe).join('\n'));
}

export function define(command: Command): void {
  command
    .argument('[dir]', 'where to make it; nothing there is overwritten', '.')
    .option(
      '--from <source>',
      'the git URL or tarball that it gets wayout from (default: a copy of this one)',
    )
    .examples(
      'wayout init my-levels',
      'wayout init --from git+https://example.org/wayout.git',
      'wayout init --from ../wayout.tgz',
    )
    .action(run);
}
