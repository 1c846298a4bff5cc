import { plural } from '../../../game/level/words.ts';
import { pruneCache } from '../../files/cache.ts';
import { UserError } from '../../files/errors.ts';
import { displayPath } from '../../files/paths.ts';
import { addressFrom } from '../../pack/address.ts';
import { loadPack } from '../../pack/load.ts';
import type { Pack } from '../../pack/pack.ts';
import { hasErrors, lintPack } from '../../pack/read.ts';
import { defaultPack } from '../../pack/settings.ts';
import { allFilesOf, buildSite, optimiseLater, type BuiltPack } from '../../publish/build.ts';
import { destinationFor } from '../../publish/output/folder.ts';
import { writeSite } from '../../publish/output/write.ts';
import { whyUnverified } from '../../solve/verdict.ts';
import type { Command } from '../command.ts';
import { colors, print, printError, safe, startProgress, warn } from '../output.ts';
import { formatPretty } from '../reporters/pretty.ts';
import { exitOnSignals } from '../signals.ts';

interface Options {
  out: string;
  base?: string;
  site?: string;
  requireReplay?: boolean;
}

function lintOrRefuse(pack: Pack): void {
  const reports = lintPack(pack);
  if (reports.length > 0) print(`${formatPretty(reports)}\n`);
  if (hasErrors(reports)) throw new UserError('The pack has errors, so nothing was built.', 1);
  if (pack.levels.length === 0)
    throw new UserError(`There are no maps (.txt files) in ${displayPath(pack.root)}.`);
}

/** Gives the number of levels that have a winning run. */
function checkRuns({ levels }: BuiltPack, required?: boolean): number {
  for (const { author } of [...levels.values()].map(({ assessment }) => assessment)) {
    if (author && !author.replay) warn(`${displayPath(author.path)} is not used. ${author.message}`);
  }
  const unverified = [...levels].filter(([, { assessment }]) => assessment.verdict !== 'verified');
  if (required && unverified.length > 0) {
    for (const [{ file }, { assessment }] of unverified)
      printError(safe(`${file}: ${whyUnverified(assessment)}`));
    throw new UserError(
      `${plural(unverified.length, 'level')} without a winning run, so nothing was built.`,
      1,
    );
  }
  return levels.size - unverified.length;
}

async function build(path = defaultPack(), options: Options): Promise<void> {
  optimiseLater();
  const pack = await loadPack(path);
  const address = addressFrom(options, pack.config.site?.url);
  const out = destinationFor(options.out, pack);
  lintOrRefuse(pack);
  await pruneCache();
  const progress = startProgress('Drawing and playing levels', pack.levels.length);
  const built = await buildSite(pack, address, progress.tick).finally(progress.stop);
  const verified = checkRuns(built, options.requireReplay);
  const files = await allFilesOf(built.site);
  // Until now there was nothing to tidy up, so Ctrl-C could end the process at once, however busy it was.
  exitOnSignals();
  const { written, removed, kept } = await writeSite(out, files);
  for (const name of kept)
    warn(`${name} is no longer part of the site, but was kept, as it has been changed.`);
  const place = safe(`${displayPath(out)}, for ${address.origin ?? ''}${address.base}`);
  print(`Built ${plural(pack.levels.length, 'level')} (${verified} verified) in ${place}`);
  print(colors.dim(`${plural(written.length, 'file')} written, ${removed.length} removed.`));
  if (!address.origin)
    print(colors.dim('Add --site, as search engines, feed readers and social cards need full addresses.'));
}

export function define(command: Command): void {
  command
    .packArgument()
    .outOption('where to write the site; files that wayout did not write are left alone', { required: true })
    .option('--base <path>', 'the path that the site is served under, such as /my-levels/')
    .option('--site <url>', 'the address of the site; a path in it is the base')
    .option('--require-replay', 'fail if a level has no winning run, from the bot or its author')
    .examples(
      'wayout build --out public',
      'wayout build my-pack --out public --base /my-levels/',
      'wayout build --out public --site https://example.org/my-levels/ --require-replay',
    )
    .action(build);
}
