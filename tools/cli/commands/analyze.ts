import { join, resolve } from 'node:path';
import stringWidth from 'string-width';
import type { Level } from '../../../game/level/level.ts';
import { measure, optionalTriggersOf, type Measures } from '../../analyze/core/analysis.ts';
import { chartSvg, type ChartRow } from '../../analyze/core/chart.ts';
import { sentencesOf } from '../../analyze/core/sentences.ts';
import { displayPath } from '../../files/paths.ts';
import { makeFolder, writeAtomic } from '../../files/write.ts';
import type { Coordinates } from '../../lint/facts.ts';
import { bothPlacesOf } from '../../lint/level-rule.ts';
import { textDiagnostics } from '../../lint/lint-map.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { readMap } from '../../pack/read.ts';
import type { Command } from '../command.ts';
import { forEachLevel, openLevels } from '../each-level.ts';
import { colors, fail, print, printError, printJson, reportFailure, safe } from '../output.ts';
import { formatBrief } from '../reporters/brief.ts';

interface Options {
  readonly format: 'pretty' | 'json';
  readonly out?: string;
}

type Row = ChartRow & Pick<Measures, 'retraced'> & { readonly id: string };

/** The art, the bot and the layout are loaded only for pictures. */
async function draw({ pack, details, slug }: LevelEntry, level: Level, out: string): Promise<void> {
  const [{ graphSvg }, { heatMap }, { artOf }] = await Promise.all([
    import('../../analyze/core/graph.ts'),
    import('../../analyze/heat-map.ts'),
    import('../../preview/art.ts'),
  ]);
  writeAtomic(join(out, `${slug}.graph.svg`), graphSvg(level, details.title));
  const { atlas } = await artOf(pack);
  writeAtomic(join(out, `${slug}.heat.png`), await heatMap({ atlas, level, details }));
}

/** A million pairs would take 70 MB, so each is made only as JSON writes it: `toJSON` is told its item's index. */
function coordinatesForJson(cells: Int32Array, width: number): object[] {
  const toJSON = (index: number): Coordinates => [cells[index] % width, Math.floor(cells[index] / width)];
  return new Array(cells.length).fill({ toJSON });
}

function tableOf(levels: readonly Row[]): string {
  const hasPushes = levels.some(({ pushes }) => pushes !== null);
  const count = (value: number | null, exact = true): string =>
    value === null ? '–' : `${exact ? '' : '≤'}${value}`;
  const rows = [
    ['Level', 'Moves', ...(hasPushes ? ['Pushes'] : []), 'Depth', 'Danger', 'Retraced'],
    ...levels.map(({ id, moves, pushes, exact, depth, danger, retraced }) => [
      safe(id),
      count(moves, exact),
      ...(hasPushes ? [count(pushes, exact)] : []),
      count(depth),
      count(danger),
      retraced === null ? '–' : `${Math.round(100 * retraced)}%`,
    ]),
  ];
  const width = rows.reduce((most, [name]) => Math.max(most, stringWidth(name)), 0);
  const [head, ...lines] = rows.map(
    ([name, ...rest]) =>
      name + ' '.repeat(width - stringWidth(name)) + rest.map((cell) => cell.padStart(10)).join(''),
  );
  return [colors.bold(head), ...lines].join('\n');
}

async function analyze(paths: string[], { format, out }: Options): Promise<void> {
  const project = openLevels(paths, { writesFiles: !!out });
  if (out && project.levels.length > 0) makeFolder(out);
  const levels = await forEachLevel(project.levels, 'Analysing', async (entry) => {
    const { file, details } = entry;
    const { map } = readMap(entry);
    if (!map.exact) for (const found of textDiagnostics(map)) printError(formatBrief(file, found));
    if (!map.readable) return void fail(1);
    const measures = measure(map.level, null);
    const summary = sentencesOf(map.level, measures, (cell) => bothPlacesOf(map, cell));
    if (format === 'pretty')
      print([colors.bold(safe(file)), ...summary.map((line) => `  ${safe(line)}`), ''].join('\n'));
    if (out) await draw(entry, map.level, out).catch((error) => reportFailure(error, entry.path));
    const optional = format === 'json' ? optionalTriggersOf(map.level) : null;
    const optionalTriggers = optional && coordinatesForJson(optional, map.level.width);
    return { id: details.id, file, title: details.title, ...measures, optionalTriggers, summary };
  });
  if (out && levels.length > 1) writeAtomic(join(out, 'pack.svg'), chartSvg(levels));
  if (format === 'json') return printJson({ levels });
  if (levels.length > 1) print(tableOf(levels));
  if (out && levels.length > 0) print(`The pictures are in ${safe(displayPath(resolve(out)))}.`);
}

export function define(command: Command): void {
  command
    .pathsArgument()
    .formatOption('pretty', 'json')
    .outOption('draw <id>.graph.svg and <id>.heat.png there, and pack.svg for several levels')
    .examples('wayout analyze', 'wayout analyze levels/custom/keep.txt --out design')
    .action(analyze);
}
