import { plural } from '../../../game/level/words.ts';
import { pruneCache } from '../../files/cache.ts';
import type { FileReport, Pack } from '../../pack/pack.ts';
import { defaultPack } from '../../pack/settings.ts';
import { serveAndWatch } from '../../publish/dev/serve.ts';
import { LAST_PORT } from '../../publish/dev/server.ts';
import { wholeNumber, type Command } from '../command.ts';
import { colors, print, printError, safe } from '../output.ts';
import { briefLines } from '../reporters/brief.ts';
import { exitOnSignals } from '../signals.ts';

const DEFAULT_PORT = 4321;
const MOST_PRINTED = 20;

function printLint(pack: Pack, reports: readonly FileReport[]): void {
  const lines = briefLines(reports);
  for (const line of lines.slice(0, MOST_PRINTED)) print(line);
  print(`${plural(pack.levels.length, 'level')}, ${plural(lines.length, 'problem')}.`);
}

async function dev(path = defaultPack(), { port }: { port: number }): Promise<void> {
  exitOnSignals(0);
  await pruneCache();
  print(colors.dim('Making the site.'));
  await serveAndWatch(path, port, {
    onLinted: printLint,
    onListening: (url) =>
      print(`\n  Open ${colors.cyan(url)}\n\nIt refreshes when you save a map. Ctrl-C stops it.`),
    onFailure: (message) => printError(`${colors.red('error:')} ${safe(message)}`),
  });
}

export function define(command: Command): void {
  command
    .packArgument()
    .option(
      '--port <number>',
      'the port to try first; 0 takes any free one',
      wholeNumber(0, LAST_PORT),
      DEFAULT_PORT,
    )
    .examples('wayout dev', 'wayout dev my-pack --port 8080')
    .action(dev);
}
