import { Option } from 'commander';
import { createConnection } from 'vscode-languageserver/node.js';
import { serve } from '../../lsp/server.ts';
import type { Command } from '../command.ts';

export function define(command: Command): void {
  command
    .option('--stdio', 'talk over standard input and output, which is also the default')
    // Some editors add this. The library reads it, and ends the server when that process is gone.
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .examples('wayout lsp --stdio')
    .action(() => serve(createConnection(process.stdin, process.stdout)));
}
