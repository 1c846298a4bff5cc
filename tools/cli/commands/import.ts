import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { listed } from '../../../game/level/words.ts';
import { UserError } from '../../project/errors.ts';
import { displayPath } from '../../project/paths.ts';
import { importMap } from '../../tiled/import-map.ts';
import { examples } from '../options.ts';
import { outOption } from '../out-option.ts';
import { print, reportFailure, safe, warn } from '../output.ts';

function mapsAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => /\.tmj$/i.test(name));
  if (names.length === 0)
    throw new UserError(`There are no Tiled maps (.tmj files) in ${displayPath(path)}.`);
  return names.sort().map((name) => join(path, name));
}

function orReport<T>(path: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    return void reportFailure(error, path);
  }
}

function run(paths: string[], options: { out: string; force?: boolean }): void {
  for (const path of paths.flatMap((given) => orReport(given, () => mapsAt(given)) ?? [])) {
    const result = orReport(path, () => importMap(path, options));
    if (!result) continue;
    for (const note of result.notes) warn(`${displayPath(path)}: ${note}`);
    print(safe(`Wrote ${listed(result.paths.map(displayPath))}.`));
  }
}

export function define(command: Command): void {
  command
    .argument('<maps...>', 'Tiled maps (.tmj), or folders of them')
    .addOption(
      outOption('where to write <stem>.txt, and <stem>.json for its theme and title').makeOptionMandatory(),
    )
    .option('--force', 'replace files that are already there')
    .addHelpText(
      'after',
      examples('wayout import tiled/vault.tmj --out levels/custom', 'wayout import tiled --out imported'),
    )
    .action(run);
}
