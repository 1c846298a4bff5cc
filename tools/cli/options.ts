// The arguments and options that several commands share.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Argument, InvalidArgumentError, Option } from 'commander';
import { HERO_IDS } from '../../game/sim/tuning.ts';
import { UserError } from '../files/errors.ts';
import { displayPath, foldersUpFrom } from '../files/paths.ts';

export function pathsArgument(): Argument {
  return new Argument(
    '[paths...]',
    'maps, folders or manifests (default: the "pack" of the config, or ./levels)',
  );
}

export function packArgument(): Argument {
  return new Argument('[pack]', 'a folder or a manifest (default: the "pack" of the config, or ./levels)');
}

/** The first format is the default. */
export function formatOption(...formats: string[]): Option {
  return new Option('--format <format>', 'how to print the result').choices(formats).default(formats[0]);
}

/** Takes a hero's name in any letter case. */
export function heroOption(description: string, ...otherChoices: string[]): Option {
  const option = new Option('--hero <name>', description);
  const parseChoice = option.choices([...HERO_IDS, ...otherChoices]).parseArg!;
  return option.argParser((typed) => parseChoice(typed.toLowerCase(), undefined));
}

function folder(flag: string, typed: string): string {
  // A variable that is not set gives an empty name, which must not stand for the working folder.
  if (typed.trim() === '') throw new UserError(`${flag} needs the name of a folder.`);
  const existing = foldersUpFrom(resolve(typed)).find(existsSync)!;
  if (statSync(existing).isDirectory()) return typed;
  throw new UserError(`${displayPath(existing)} is a file, but ${flag} needs a folder.`);
}

/** A folder that need not exist yet. One that cannot be made is refused before any work is done. */
export function outOption(description: string, flag = '--out'): Option {
  return new Option(`${flag} <dir>`, description).argParser((typed) => folder(flag, typed));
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

/** The end of a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
