import type { Cell } from '../../../game/level/level.ts';
import { MAX_PAIR } from '../../../game/level/registry.ts';
import { MOST_REPORTED, type ParsedMap } from '../../../game/level/source.ts';
import { firstNamed, listed, plural } from '../../../game/level/words.ts';
import { rewriteFile } from '../../files/write.ts';
import { formatMap } from '../../lint/format.ts';
import { nameOf } from '../../lint/level-rule.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { readMap } from '../../pack/read.ts';
import type { Command } from '../command.ts';
import { forEachLevel, warnOfPackErrors } from '../each-level.ts';
import { addInputOptions, openInput, pipedLevel, readInput, type InputOptions } from '../input.ts';
import { fail, print, printError, safe } from '../output.ts';
import { exitOnSignals } from '../signals.ts';

interface Options extends InputOptions {
  readonly check?: boolean;
  readonly numberPairs?: boolean;
}

type Outcome = 'changed' | 'unchanged' | 'refused';

function reportBare(file: string, map: ParsedMap, cells: readonly Cell[], reason: string): void {
  if (cells.length === 0) return;
  const names = firstNamed(cells, MOST_REPORTED, (cell) => nameOf(map, cell));
  printError(safe(`${file}: could not number ${listed(names)}: ${reason}.`));
  fail(1);
}

function formatLevel(entry: LevelEntry, options: Options, take: (text: string) => void): Outcome {
  const { file } = entry;
  const { text, encoding, map } = readMap(entry);
  const result = formatMap(map, options);
  if (result.text === undefined) {
    const place = result.at ? `:${result.at.line}:${result.at.column}` : '';
    const next = map.certain && !map.exact ? ' "wayout lint --fix" repairs it.' : '';
    printError(safe(`${file}${place}: left alone. ${result.refusal}${next}`));
    return 'refused';
  }
  const allTaken = `all ${MAX_PAIR} pair numbers are taken, so reading order still decides`;
  reportBare(file, map, result.outOfNumbers, allTaken);
  reportBare(file, map, result.unpaired, 'there is no partner to share a number with');
  if (result.text === text && encoding === 'utf-8') return 'unchanged';
  if (options.check) print(safe(`Would format ${file}`));
  else take(result.text);
  return 'changed';
}

async function fmt(paths: string[], options: Options): Promise<void> {
  const input = await readInput(paths, options);
  const project = openInput(input);
  if (warnOfPackErrors(project)) fail(1);
  if (input.piped && !options.check) {
    // An editor puts the output in place of its text, so a map that is left alone is printed too.
    let output: string | Uint8Array = input.piped;
    const entry = pipedLevel(input);
    if (entry && formatLevel(entry, options, (text) => (output = text)) === 'refused') fail(1);
    return void process.stdout.write(output);
  }
  exitOnSignals();
  const counts = { changed: 0, unchanged: 0, refused: 0 };
  await forEachLevel(project.levels, 'Formatting', (entry) => {
    const save = (text: string): void => {
      rewriteFile(entry.path, text);
      print(safe(`Formatted ${entry.file}`));
    };
    counts[formatLevel(entry, options, save)]++;
  });
  const { changed, unchanged, refused } = counts;
  if (refused > 0 || (options.check && changed > 0)) fail(1);
  if (project.levels.length === 0) return;
  const leftAlone = refused > 0 ? `, ${refused} left alone` : '';
  print(
    `${plural(changed, 'map')} ${options.check ? 'to format' : 'formatted'}, ${unchanged} already tidy${leftAlone}.`,
  );
}

export function define(command: Command): void {
  addInputOptions(command)
    .pathsArgument()
    .option('--check', 'write nothing, and exit with 1 if a map would change')
    .option(
      '--number-pairs',
      'number the triggers and gates that pair by reading order, so that edits cannot rewire them',
    )
    .examples('wayout fmt', 'wayout fmt --check', 'wayout fmt --number-pairs levels/custom/keep.txt')
    .action(fmt);
}
