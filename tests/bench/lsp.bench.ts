// From an edit leaving the editor to the server's answer, over real pipes, in a pack of 100 maps.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectEditor } from '../support/lsp.ts';
import { generateMap } from '../support/maps.ts';
import { CLI } from '../support/paths.ts';
import { generatePack, median, report } from './measure.ts';

const FRAME_MS = 16;
const EDITS = 100;
const MAP = 'map_1.txt';

const folder = generatePack(100);
writeFileSync(join(folder, 'manifest.json'), '{ "levels": [] }');
const server = spawn(process.execPath, [CLI, 'lsp', '--stdio']);
try {
  const editor = await connectEditor(folder, server.stdout, server.stdin);
  const text = generateMap(80, 55, 1);
  editor.open(MAP, text);
  await editor.diagnostics(MAP);

  /** Types `glyph` over the first `old` and back again. Each edit must bring a problem, or take it away. */
  const measure = async (name, old, glyph, then = async () => {}) => {
    const { position: start } = editor.find(MAP, old);
    const range = { start, end: { ...start, character: start.character + 1 } };
    const times = [];
    for (let edit = 0; edit < EDITS; edit++) {
      const started = performance.now();
      const found = await editor.change(MAP, [{ range, text: edit % 2 ? old[0] : glyph }]);
      await then();
      times.push(performance.now() - started);
      if (found.length > 0 === (edit % 2 === 1)) throw new Error(`${name}: the answer is wrong.`);
    }
    report(name, median(times) / FRAME_MS, ' frames', { atMost: 1 });
  };
  await measure('an 80×55 edit: a typo', '.', '?');
  await measure('an 80×55 edit: a trigger is lost, and the cause is traced', /[LY]2/.exec(text)[0], 'T');
  await measure('an 80×55 edit, and its colours too', '.', '?', () => editor.ask('semanticTokens/full', MAP));
} finally {
  server.kill();
}
