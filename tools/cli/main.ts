import { CommanderError } from 'commander';
import { VERSION } from '../files/package.ts';
import { Command } from './command.ts';
import { COMMANDS } from './commands.ts';
import { fail, ignoreClosedPipe, reportFailure } from './output.ts';

async function run(args: string[]): Promise<void> {
  const program = new Command('wayout')
    .description('Lint, prove, preview, publish and play plain-text escape-room levels.')
    .version(VERSION)
    .showHelpAfterError('Add --help for usage and examples.')
    .examples('wayout lint', 'wayout inspect levels/keep.txt', 'wayout help lint')
    .exitOverride();
  const [first, second] = args.filter((arg) => !arg.startsWith('-'));
  for (const [name, summary, load] of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === (first === 'help' ? second : first)) (await load()).define(command);
  }
  await program.parseAsync(args, { from: 'user' });
}

ignoreClosedPipe();
run(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof CommanderError)) reportFailure(error);
  else if (error.exitCode !== 0) fail(2);
});
