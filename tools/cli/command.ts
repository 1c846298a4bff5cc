// A command, with the arguments and options that several of ours share.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command as Commander, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../files/errors.ts';
import { displayPath, foldersUpFrom } from '../files/paths.ts';

const DEFAULT_PACK = '(default: the "pack" of the config, or ./levels)';

function folder(flag: string, typed: string): string {
  // A variable that is not set gives an empty name, which must not stand for the working folder.
  if (typed.trim() === '') throw new UserError(`${flag} needs the name of a folder.`);
  const existing = foldersUpFrom(resolve(typed)).find(existsSync)!;
  if (statSync(existing).isDirectory()) return typed;
  throw new UserError(`${displayPath(existing)} is a file, but ${flag} needs a folder.`);
}

export class Command extends Commander {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  pathsArgument(): this {
    return this.argument('[paths...]', `maps, folders or manifests ${DEFAULT_PACK}`);
  }

  packArgument(): this {
    return this.argument('[pack]', `a folder or a manifest ${DEFAULT_PACK}`);
  }

  choiceOption(flags: string, description: string, choices: readonly string[], usual?: string): this {
    return this.addOption(new Option(flags, description).choices(choices).default(usual));
  }

  /** The first format is the default. */
  formatOption(...formats: string[]): this {
    return this.choiceOption('--format <format>', 'how to print the result', formats, formats[0]);
  }

  /** Takes a hero's name in any letter case. */
  heroOption(description: string, choices: readonly string[], usual?: string): this {
    const option = new Option('--hero <name>', description).default(usual);
    const parseChoice = option.choices(choices).parseArg!;
    return this.addOption(option.argParser((typed) => parseChoice(typed.toLowerCase(), undefined)));
  }

  /** A folder that need not exist yet. One that cannot be made is refused before any work is done. */
  outOption(description: string, { flag = '--out', required = false } = {}): this {
    const option = new Option(`${flag} <dir>`, description).makeOptionMandatory(required);
    return this.addOption(option.argParser((typed) => folder(flag, typed)));
  }

  examples(...lines: string[]): this {
    return this.addHelpText('after', `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`);
  }
}

/** A parser for an option's value. */
export function wholeNumber(min: number, max = Infinity): (typed: string) => number {
  return (typed) => {
    const value = Number(typed);
    if (/^\d+$/.test(typed) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `Give a whole number from ${min}${max < Infinity ? ` to ${max}` : ' up'}.`,
    );
  };
}
