// What `lint` and `fmt` are given: paths, a commit hook's list of files, or a map on standard input.
import { resolve } from 'node:path';
import type { Command } from './command.ts';
import { FILE_LIMIT_IN_WORDS, MAX_FILE_BYTES } from '../../game/level/limits.ts';
import { UserError } from '../files/errors.ts';
import { memoryTree } from '../files/memory.ts';
import { disk, type FileTree } from '../files/tree.ts';
import { withoutExcluded } from '../pack/exclude.ts';
import { loadProject } from '../pack/load.ts';
import type { LevelEntry, Project } from '../pack/pack.ts';
import { openProject } from './each-level.ts';

export interface InputOptions {
  readonly forceExclude?: boolean;
  readonly stdinFilename?: string;
}

export interface Input {
  readonly paths: readonly string[];
  readonly tree: FileTree;
  /** What came on standard input. It lies in the tree, in place of the file that it is named for. */
  readonly piped?: Uint8Array;
  /** Whether `--force-exclude` left nothing of the paths. */
  readonly isExcluded: boolean;
}

export function addInputOptions(command: Command): Command {
  return command
    .option('--force-exclude', "pass over files that are ignored or not the pack's, even if they are named")
    .option('--stdin-filename <path>', 'the file that standard input (the path "-") stands for');
}

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES)
      throw new UserError(`Standard input is past the limit of ${FILE_LIMIT_IN_WORDS}.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readInput(given: readonly string[], options: InputOptions): Promise<Input> {
  const { forceExclude, stdinFilename } = options;
  const isPiped = given.includes('-') || stdinFilename !== undefined;
  if (isPiped && given.some((path) => path !== '-'))
    throw new UserError('Give either paths or "-" for standard input, but not both.');
  const named = isPiped ? [stdinFilename || '<stdin>'] : given;
  const piped = isPiped ? await readStandardInput() : undefined;
  const tree = piped ? memoryTree({ [resolve(named[0])]: piped }, disk) : disk;
  const paths = forceExclude && (!isPiped || stdinFilename) ? withoutExcluded(named, tree) : named;
  return { paths, tree, piped, isExcluded: paths.length === 0 && named.length > 0 };
}

export function openInput({ paths, tree, isExcluded }: Input): Project {
  return isExcluded ? { packs: [], levels: [], failures: [] } : openProject(paths, tree);
}

/** For a command that prints the piped map again. Undefined if it is excluded, or its pack cannot be read. */
export function pipedLevel({ paths, tree, isExcluded }: Input): LevelEntry | undefined {
  if (isExcluded) return undefined;
  return loadProject(paths, tree).levels.find(({ path }) => path === resolve(paths[0]));
}
