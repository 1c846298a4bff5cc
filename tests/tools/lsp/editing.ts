import { onTestFinished } from 'vitest';
import { tempFolder } from '../../support/cli.ts';
import { editorInProcess } from '../../support/lsp.ts';

export const MAP = 'levels/keep.txt';
export const CLEAN = 'WWWWWWW\nWP.L.GW\nW...WXW\nWWWWWWW\n';

/** An editor on a project that holds these files. */
export async function project(files = {}, capabilities = {}) {
  const folder = tempFolder({ 'wayout.config.json': '{}', 'levels/other.txt': CLEAN, ...files });
  const editor = await editorInProcess(folder, capabilities);
  onTestFinished(() => editor.rpc.sendRequest('shutdown'));
  return { ...editor, folder };
}

/** The same, with a map open that has never been saved. */
export async function editing(text: string, files = {}) {
  const editor = await project(files);
  editor.open(MAP, text);
  return editor;
}

export const codes = (diagnostics) => diagnostics.map(({ code }) => code);
export const has = (code: string) => (diagnostics) => codes(diagnostics).includes(code);
export const none = (diagnostics) => diagnostics.length === 0;

export const ownTiles = (...tiles) => ({
  'wayout.config.json': '{ "tiles": "tiles.json" }',
  'tiles.json': JSON.stringify({ tiles }),
});
