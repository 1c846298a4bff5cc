import { join, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Size } from '../../../game/art/bitmap.ts';
import { ART_CELL } from '../../../game/art/frames.ts';
import { plural } from '../../../game/level/words.ts';
import { contentHash } from '../../files/cache.ts';
import { displayPath } from '../../files/paths.ts';
import { readText } from '../../files/tree.ts';
import { makeFolder } from '../../files/write.ts';
import type { DecodedText } from '../../lint/decode.ts';
import { isError } from '../../lint/diagnostic.ts';
import type { LevelEntry, Pack } from '../../pack/pack.ts';
import { lintLevel } from '../../pack/read.ts';
import { artOf, type Art } from '../../preview/art.ts';
import { forEachPicture } from '../../preview/batch.ts';
import { errorMarks } from '../../preview/marks.ts';
import { MAX_PICTURE_SIDE, previewSize, renderPreview, type PreviewOptions } from '../../preview/preview.ts';
import { updatePreview, type Drawing } from '../../preview/update.ts';
import { routeCutShort } from '../../preview/wiring.ts';
import { wholeNumber, type Command } from '../command.ts';
import { forEachLevel, openLevels, reportErrors } from '../each-level.ts';
import { fail, print, printError, reportFailure, safe } from '../output.ts';

interface Options extends PreviewOptions {
  readonly out: string;
}

function parseSize(typed: string): Size {
  const [width, height] = (/^(\d+)[x×](\d+)$/i.exec(typed) ?? []).slice(1).map(Number);
  if ([width, height].every((side) => side >= 1 && side <= MAX_PICTURE_SIDE)) return { width, height };
  throw new InvalidArgumentError(`Give a width and a height from 1 to ${MAX_PICTURE_SIDE}, such as 320x200.`);
}

/** A pack whose images cannot be read is reported and left out. */
async function artOfPacks(packs: readonly Pack[]): Promise<Map<Pack, Art>> {
  const arts = new Map<Pack, Art>();
  for (const pack of packs) {
    await artOf(pack).then((art) => arts.set(pack, art), reportFailure);
  }
  return arts;
}

function prepare(
  entry: LevelEntry,
  text: DecodedText | null,
  art: Art,
  options: Options & { tile: number },
): Drawing | undefined {
  const { map, diagnostics } = lintLevel(entry, text);
  reportErrors(entry.file, diagnostics);
  if (!map.readable) {
    fail(1);
    return undefined;
  }

  const { level } = map;
  const cellSize = previewSize(level, options).width / level.width;
  const isScaledDown = !options.thumbnail && cellSize < options.tile;
  if (isScaledDown) {
    printError(`${safe(entry.file)} is scaled down to ${cellSize} px a cell, to fit ${MAX_PICTURE_SIDE} px.`);
  }
  const cutShort = options.wiring && options.route && routeCutShort(level);
  if (cutShort) printError(`${safe(entry.file)} ${cutShort}`);
  const scene = { atlas: art.atlas, level, details: entry.details };
  return {
    render: () => renderPreview(scene, { ...options, marks: errorMarks(diagnostics) }),
    hasMessages: diagnostics.some(isError) || isScaledDown || Boolean(cutShort),
  };
}

function drawLevel(entry: LevelEntry, art: Art, given: Options): ReturnType<typeof updatePreview> {
  const { pack, file, path, details, slug } = entry;
  const options = { ...given, tile: given.tile ?? art.atlas.skin?.previewCell ?? ART_CELL };
  const text = readText(pack.tree, path);
  const key = contentHash(
    art.hash,
    JSON.stringify([text, pack.config, file, details, { ...options, out: '' }]),
  );
  return updatePreview(join(options.out, `${slug}.png`), key, () => prepare(entry, text, art, options));
}

async function preview(paths: string[], options: Options): Promise<void> {
  if (!options.route) options = { ...options, wiring: true };
  const { packs, levels } = openLevels(paths, { writesFiles: true });
  if (levels.length === 0) return;
  makeFolder(options.out);
  const arts = await artOfPacks(packs);

  const counts = { drawn: 0, unchanged: 0, skipped: 0 };
  const draw = async (entry: LevelEntry): Promise<void> => {
    const art = arts.get(entry.pack);
    if (art) counts[await drawLevel(entry, art, options)]++;
  };
  await forEachLevel(levels, 'Drawing', draw, forEachPicture);
  counts.skipped = levels.length - counts.drawn - counts.unchanged;

  const rest = (['unchanged', 'skipped'] as const)
    .filter((kind) => counts[kind] > 0)
    .map((kind) => `, ${counts[kind]} ${kind}`);
  print(
    `Drew ${plural(counts.drawn, 'preview')} in ${safe(displayPath(resolve(options.out)))}${rest.join('')}.`,
  );
}

export function define(command: Command): void {
  command
    .pathsArgument()
    .outOption('where to write <id>.png for each level', { required: true })
    .option(
      '--tile <px>',
      `pixels to a cell (default: ${ART_CELL}, or the skin's own)`,
      wholeNumber(1, MAX_PICTURE_SIDE),
    )
    .option('--thumbnail <WxH>', 'fit each map into a picture of this size', parseSize)
    .option('--wiring', 'draw a link from each trigger to its gates, and the shortest route')
    .option('--no-route', 'draw the links of --wiring without the route, which would give the level away')
    .examples(
      'wayout preview --out previews',
      'wayout preview levels/custom/keep.txt --out previews --tile 32 --wiring',
      'wayout preview --out thumbnails --thumbnail 320x200',
    )
    .action(preview);
}
