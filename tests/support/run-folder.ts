// Vitest's global set-up: one folder that all workers share, removed when the run ends.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

export default function setup(project: TestProject) {
  // The temporary folder is behind a link on macOS, and may have a shortened name on Windows.
  process.env.TMPDIR = process.env.TEMP = realpathSync.native(tmpdir());
  // On GitHub Actions, wayout would take this repository for the pack's own, and write to the job's summary.
  for (const name of Object.keys(process.env)) if (name.startsWith('GITHUB_')) delete process.env[name];
  const folder = mkdtempSync(join(tmpdir(), 'wayout-run-'));
  project.provide('runFolder', folder);
  // So that no test depends on an earlier run, or fills the cache of whoever runs it.
  process.env.WAYOUT_CACHE_DIR ??= join(folder, 'cache');
  // Node parses these at every start, which can take longer than the command. Only npm needs them.
  project.provide('extraCertificates', process.env.NODE_EXTRA_CA_CERTS);
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => rmSync(folder, { recursive: true, force: true });
}
