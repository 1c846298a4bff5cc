import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { inject, vi } from 'vitest';
import { serveFolder } from './chromium.ts';
import { writeFiles } from './cli.ts';
import { CLI, FIXTURES } from './paths.ts';

const BASE = '/sub/';

const build = (args: string[]) => promisify(execFile)(process.execPath, [CLI, 'build', ...args]);

/** The first worker to ask builds it, and the others wait for the outcome. */
async function buildOnce() {
  const folder = join(inject('runFolder'), 'shared-site');
  const [out, done, failure] = ['out', 'done', 'failure'].map((name) => join(folder, name));
  if (mkdirSync(folder, { recursive: true })) {
    await build([join(FIXTURES, 'authored'), '--base', BASE, '--out', out]).catch((error) =>
      writeFileSync(failure, error.message),
    );
    writeFileSync(done, '');
  }
  await vi.waitUntil(() => existsSync(done), { timeout: 300_000, interval: 100 });
  if (existsSync(failure)) throw new Error(readFileSync(failure, 'utf8'));
  return out;
}

/** tests/fixtures/authored, built once a run under /sub/, and served until `close`. */
export async function sharedSite() {
  const folder = await buildOnce();
  return { folder, ...(await serveFolder(folder, BASE)) };
}

/** Builds these files, of which the pack is `levels/`, and gives the site's folder. It lasts for the run. */
export async function buildPack(files: Record<string, string | Uint8Array>, args: string[] = []) {
  const folder = mkdtempSync(join(inject('runFolder'), 'pack é '));
  writeFiles(folder, files);
  await build([join(folder, 'levels'), '--out', join(folder, 'out'), ...args]);
  return join(folder, 'out');
}
