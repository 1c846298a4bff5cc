import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';
import { AGENT_GAMES, JSON_COMMANDS, observe, PINNED, pinned, pinnedText, PREVIEWS } from './observe.ts';
import { asReleased } from './promise.ts';

const today = observe(ROOT);

test.each(Object.entries<string[]>(pinned('flags')))('%s keeps its flags', (command, flags) => {
  expect(today.flags(command)).toEqual(expect.arrayContaining(flags));
});

test.each(JSON_COMMANDS)('%s keeps its JSON and exit code', (line) => {
  const ofTheBot = line.startsWith('solve') ? ['ticks'] : [];
  expect(today.json(line)).toMatchObject(asReleased(pinned('json')[line], ofTheBot));
});

test.each(AGENT_GAMES)('agent %s gives the same frames', (game) => {
  const { actions, games } = pinned('agent');
  expect(today.agent(game, actions)).toMatchObject(games[game]);
});

test('the exports give the same results', async () => {
  expect(await today.exports()).toMatchObject(asReleased(pinned('exports')));
});

test.each(Object.entries(PREVIEWS))('the %s previews keep their pixels', async (name, line) => {
  const [golden, out] = [join(PINNED, 'previews', name), tempFolder()];
  today.run(`preview ${line} --out`, [out]);
  expect(readdirSync(out)).toEqual(readdirSync(golden));
  for (const file of readdirSync(golden)) {
    const [drawn, wanted] = await Promise.all(
      [out, golden].map((folder) => sharp(join(folder, file)).ensureAlpha().raw().toBuffer()),
    );
    expect(drawn.equals(wanted), file).toBe(true);
  }
});

test('a Tiled export is imported whole', () => {
  const out = tempFolder();
  expect(today.run('import tiled/custom_cold_storage.tmj --out', [out]).status).toBe(0);
  const written = (ending: string) => readFileSync(join(out, `custom_cold_storage.${ending}`), 'utf8');
  expect(written('txt').split(/\s+/)).toEqual(pinnedText('levels/cold_storage.txt').split(/\s+/));
  expect(JSON.parse(written('json'))).toMatchObject({ theme: 'frost' });
});
