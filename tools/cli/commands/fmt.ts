import type { Command } from 'commander';
import type { Cell } from '../../../game/level/level.ts';
import { MAX_PAIR } from '../../../game/level/registry.ts';
import { MOST_REPORTED, type ParsedMap } from '../../../game/level/source.ts';
import { listed, plural } from '../../../game/level/words.ts';
import { formatMap } from '../../lint/format.ts';
import { nameOf } from '../../lint/level-rule.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { readMap } from '../../pack/read.ts';
import { rewriteFile } from '../../files/write.ts';
import { forEachLevel, openProject, warnOfPackErrors } from '../each-level.ts';
import { examples, pathsArgument } from '../options.ts';
import { fail, print, printError, safe } from '../output.ts';
import { exitOnSignals } from '../signals.ts';

interface Options {
  readonly check?: boolean;
  readonly numberPairs?: boolean;
}

type Outcome = 'changed' | 'unchanged' | 'refused';

function reportBare(file: string, map: ParsedMap, cells: readonly Cell[], reason: string): void {
  if (cells.length === 0) return;
  const names = cells.slice(0, MOST_REPORTED).map((cell) => nameOf(map, cell));
  const rest = cells.length > names.length ? [`${cells.length - names.length} more`] : [];
  printError(safe(`${file}: could not number ${listed([...names, ...rest])}: ${reason}.`));
  fail(1);
}

function formatLevel(entry: LevelEntry, options: Options): Outcome {
  const { path, file } = entry;
  const { text, encoding, map } = readMap(entry);
  const result = formatMap(map, options);
  if (result.text === undefined) {
    const place = result.at ? `:${result.at.line}:${result.at.column}` : '';
    const next = map.certain && !map.exact ? ' "wayout lint --fix" repairs it.' : '';
    printError(safe(`${file}${place}: left alone. ${result.refusal}${next}`));
    return 'refused';
  }
  reportBare(
    file,
    map,
    result.outOfNumbers,
    `all ${MAX_PAIR} pair numbers are taken, so reading order still decides`,
  );
  reportBare(file, map, result.unpaired, 'there is no partner to share a number with');
  if (result.text === text && encoding === 'utf-8') return 'unchanged';
  if (!options.check) rewriteFile(path, result.text);
  print(safe(`${options.check ? 'Would format' : 'Formatted'} ${file}`));
  return 'changed';
}

async function fmt(paths: string[], options: Options): Promise<void> {
  const project = await openProject(paths);
  if (warnOfPackErrors(project)) fail(1);
  exitOnSignals();
  const counts = { changed: 0, unchanged: 0, refused: 0 };
  await forEachLevel(project.levels, 'Formatting', (entry) => void counts[formatLevel(entry, options)]++);
  const { changed, unchanged, refused } = counts;
  if (refused > 0 || (options.check && changed > 0)) fail(1);
  if (project.levels.length === 0) return;
  const leftAlone = refused > 0 ? `, ${refused} left alone` : '';
  print(
    `${plural(changed, 'map')} ${options.check ? 'to format' : 'formatted'}, ${unchanged} already tidy${leftAlone}.`,
  );
}

export function define(command: Command): void {
  command
    .addArgument(pathsArgument())
    .option('--check', 'write nothing, and exit with 1 if a map would change')
    .option(
      '--number-pairs',
      'number the triggers and gates that pair by reading order, so that edits cannot rewire them',
    )
    .addHelpText(
      'after',
      examples('wayout fmt', 'wayout fmt --check', 'wayout fmt --number-pairs levels/custom/keep.txt'),
    )
    .action(fmt);
}
