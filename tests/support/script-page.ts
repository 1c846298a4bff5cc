import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { serveFolder } from './chromium.ts';

const POLICY = "default-src 'self'; img-src 'self' data:";

/** Serves an empty page under a strict policy. It runs one script, whose exports become the global `kit`. */
export async function serveScript(entry: string, files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'wayout-page-'));
  const html = `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,">
    <body><script src="kit.js"></script>`;
  for (const [name, content] of Object.entries({ ...files, 'index.html': html })) {
    writeFileSync(join(folder, name), content);
  }
  await build({ entryPoints: [entry], bundle: true, globalName: 'kit', outfile: join(folder, 'kit.js') });
  const { url, close } = await serveFolder(folder);
  return { url, close: () => close().then(() => rmSync(folder, { recursive: true })) };
}
