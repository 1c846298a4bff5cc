import { Argument, InvalidArgumentError, Option } from 'commander';

export function pathsArgument(): Argument {
  return new Argument(
    '[paths...]',
    'maps, folders or manifests (default: the "pack" of the config, or ./levels)',
  );
}

/** The first format is the default. */
export function formatOption(...formats: string[]): Option {
  return new Option('--format <format>', 'how to print the result').choices(formats).default(formats[0]);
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
