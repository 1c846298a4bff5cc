import { runInNewContext } from 'node:vm';
import { getQuickJS } from 'quickjs-emscripten';
import { expect, test } from 'vitest';
import { bossRunScript } from '../../support/runs.ts';

test('the committed run ends in the same state in Node and in QuickJS', async () => {
  const script = bossRunScript();
  const inNode = JSON.parse(runInNewContext(script));
  // If this fails after a change to the game, raise RULES_VERSION and record the run again.
  expect(inNode).toMatchObject({ result: 'won', state: { boss: { state: 'dead' }, keyHeld: true } });
  expect(JSON.parse((await getQuickJS()).evalCode(script) as string)).toEqual(inNode);
});
