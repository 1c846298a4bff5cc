import { expect, test } from 'vitest';
import { parseSave } from '../../game/host/save/save.ts';
import { STORED } from './stored.ts';

test('a save opens whole', () => {
  expect(parseSave(STORED.save)).toMatchObject({ kind: 'save', save: JSON.parse(STORED.save) });
});
