import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';
import { observe, pinned } from './observe.ts';
import { asReleased } from './promise.ts';

test('a site keeps its routes and its levels.json', () => {
  const out = tempFolder();
  expect(observe(ROOT).run('build levels --out', [out]).status).toBe(0);
  const list = JSON.parse(readFileSync(join(out, 'levels.json'), 'utf8'));
  expect(list).toMatchObject(asReleased(pinned('levels')));

  const linked = list.levels.flatMap((level) =>
    Object.keys(level).flatMap((key) => (key.endsWith('Url') ? level[key].replace('/pinned/', '') : [])),
  );
  expect([...pinned('routes'), ...linked].filter((path) => !existsSync(join(out, path)))).toEqual([]);

  const atlas = readdirSync(out, { recursive: true, encoding: 'utf8' }).find((path) =>
    path.endsWith('atlas.png'),
  );
  const index = JSON.parse(readFileSync(join(out, dirname(atlas!), 'atlas.json'), 'utf8'));
  expect(index).toMatchObject({ version: 1, frames: { 'keep/floor': { width: expect.any(Number) } } });
});
