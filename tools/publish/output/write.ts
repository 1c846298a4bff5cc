// Writes a site so that the folder holds the old one or the new one, whenever the build is stopped.
import { randomUUID } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BUILD_RECORD_NAME } from '../../../game/level/file-names.ts';
import { reasonOf, UserError } from '../../files/errors.ts';
import { displayPath } from '../../files/paths.ts';
import { makeFolder, removeAbandonedDrafts, renamePatiently } from '../../files/write.ts';
import { contentOf, hashOfFile, type Files, type SiteFile } from '../files.ts';
import { withFolder } from './folder.ts';
import { foldersAbove, isReachable, planChanges, type Plan } from './plan.ts';
import { readRecord, recordText, type RecordedFile } from './record.ts';

function respell(from: string, to: string): void {
  renamePatiently(from, to);
  if (readdirSync(dirname(to)).includes(basename(to))) return;
  // Linux takes that for renaming a file to itself, and does nothing.
  const between = join(dirname(to), '.wayout-renaming');
  renamePatiently(from, between);
  renamePatiently(between, to);
}

/** Removes the folders that only an earlier site needed, and the drafts of an older wayout that was killed. */
function tidyFolders(out: string, record: readonly RecordedFile[]): void {
  const deepestFirst = [...new Set(record.flatMap(([path]) => foldersAbove(path)))].sort().reverse();
  for (const name of [...deepestFirst, '.']) {
    const folder = join(out, name);
    if (!isReachable(out, name) || !lstatSync(folder).isDirectory()) continue;
    removeAbandonedDrafts(folder);
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/** Gathering the new files on the stage is the slow part, and the one that a full disk stops. */
async function putOnStage(stage: string, file: SiteFile, { durable = false } = {}): Promise<string> {
  const path = join(stage, randomUUID());
  writeFileSync(path, await contentOf(file), { flush: durable });
  // Ctrl-C is heard only between turns of the event loop.
  await setImmediate();
  return path;
}

async function replaceSite(out: string, stage: string, files: Files): Promise<Plan> {
  const record = readRecord(out);
  const wanted = [...files].map(([path, file]): RecordedFile => [path, hashOfFile(file)]);
  const ignoresCase = existsSync(join(out, basename(stage).toUpperCase()));
  const plan = await planChanges(out, record, wanted, { ignoresCase });
  // Until the end the record lists both sites, so that a later build knows the files of either.
  const recordOfBoth = await putOnStage(stage, recordText([...record, ...wanted]), { durable: true });
  const newRecord = await putOnStage(stage, recordText(wanted), { durable: true });
  const staged = new Map<string, string>();
  for (const path of plan.written) staged.set(join(out, path), await putOnStage(stage, files.get(path)!));

  // Nothing from here on waits, so Ctrl-C cannot come between. After a kill, the plan's order keeps every link alive.
  renamePatiently(recordOfBoth, join(out, BUILD_RECORD_NAME));
  for (const [from, to] of plan.respelled) respell(join(out, from), join(out, to));
  for (const [path, draft] of staged) {
    makeFolder(dirname(path));
    renamePatiently(draft, path);
  }
  for (const path of plan.removed) renamePatiently(join(out, path), join(stage, randomUUID()));
  tidyFolders(out, record);
  renamePatiently(newRecord, join(out, BUILD_RECORD_NAME));
  return plan;
}

export async function writeSite(out: string, files: Files): Promise<Plan> {
  try {
    return await withFolder(out, (stage) => replaceSite(out, stage, files));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${displayPath(out)} could not be written: ${reasonOf(error)}`);
  }
}
