import { join } from 'node:path';
import { collisionKey } from '../../../game/level/file-names.ts';
import { drawDiff } from '../../diff/pictures.ts';
import { playLink, portalUrl, reviewPaths, reviewSince, type Review } from '../../diff/review.ts';
import { UserError } from '../../files/errors.ts';
import { displayPath } from '../../files/paths.ts';
import { writeAtomic } from '../../files/write.ts';
import { isError } from '../../lint/diagnostic.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { defaultPack } from '../../pack/settings.ts';
import { forEachPicture } from '../../preview/batch.ts';
import type { Command } from '../command.ts';
import { forEachLevel, warnOfPackErrors } from '../each-level.ts';
import { fail, print, printJson, warn } from '../output.ts';
import { diffJson, markdownDiff, prettyDiff } from '../reporters/diff.ts';

interface Options {
  readonly since?: string;
  readonly out?: string;
  readonly site?: string;
  readonly format: string;
}

/** The path of each level's picture. Mere reformatting gets none. */
async function drawAll({ levels }: Review, out: string): Promise<string[]> {
  const paths: string[] = [];
  const taken = new Set<string>();
  const draw = async ({ slug }: LevelEntry, index: number): Promise<void> => {
    const name = taken.has(collisionKey(slug)) ? `${slug}~${index}` : slug;
    taken.add(collisionKey(name));
    const png = levels[index].status !== 'reformatted' && (await drawDiff(levels[index]));
    if (!png) return;
    writeAtomic(join(out, `${name}.png`), png);
    paths[index] = join(out, `${name}.png`);
  };
  const entries = levels.map(({ subject }) => subject.entry);
  await forEachLevel(entries, 'Drawing', draw, forEachPicture);
  return paths;
}

async function show(review: Review, { out, site, format }: Options): Promise<void> {
  const portal = portalUrl(review.pack, site);
  const pictures = out ? await drawAll(review, out) : [];
  const levels = review.levels.map((diff, index) => ({
    ...diff,
    // A removed level may have been read from another folder, so it is named by where it was in the pack.
    file: diff.after?.entry.file ?? displayPath(join(review.pack.root, diff.subject.name)),
    diagnostics: diff.after?.diagnostics ?? [],
    picture: pictures[index],
    playUrl: portal && diff.after && playLink(portal, diff.after),
  }));
  const shown = { ...review, levels };
  if (format === 'json') printJson(diffJson(shown));
  else print(format === 'markdown' ? markdownDiff(shown, portal !== undefined) : prettyDiff(shown));
  if (review.caveat) warn(review.caveat);
  const isPackBroken = warnOfPackErrors({ packs: [review.pack] });
  if (isPackBroken || levels.some(({ diagnostics }) => diagnostics.some(isError))) fail(1);
}

async function diff(paths: string[], options: Options): Promise<void> {
  const { since } = options;
  if (since !== undefined && paths.length < 2)
    return show(await reviewSince(since, paths[0] ?? defaultPack()), options);
  if (since === undefined && paths.length === 2) return show(await reviewPaths(paths[0], paths[1]), options);
  throw new UserError('Name an old and a new map or pack, or give --since <git ref> and at most one pack.');
}

export function define(command: Command): void {
  command
    .usage('[options] <old> <new> | --since <ref> [pack]')
    .argument('[paths...]', 'two maps or two packs; with --since, one pack (default: ./levels)')
    .option('--since <ref>', 'compare the working tree with where it parted from this git ref')
    .outOption('write a before-and-after picture there for each level, as <id>.png')
    .option('--site <url>', 'the portal that links to play lead to (default: from the config)')
    .formatOption('pretty', 'markdown', 'json')
    .addHelpText('after', '\nExits with 1 only if the new side has errors in what changed.')
    .examples(
      'wayout diff old.txt new.txt',
      'wayout diff --since HEAD',
      'wayout diff --since origin/main --out review --format markdown',
    )
    .action(diff);
}
