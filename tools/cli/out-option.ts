import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option } from 'commander';
import { UserError } from '../files/errors.ts';
import { displayPath, foldersUpFrom } from '../files/paths.ts';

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
