import { expect, test } from 'vitest';
import { parseRecord } from '../../site/editor/records.ts';
import { decodeLevel, decodeRun } from '../../tools/edit/share-link.ts';
import { pinned, pinnedText } from './observe.ts';
import { STORED } from './stored.ts';

const MAP = pinnedText('levels/cold_storage.txt');
const { shareLink, runLink } = pinned('browser');

test.each([
  ['editor:draft:', 'unsaved'],
  ['editor:level:', 'ice_cave'],
])('an entry under %s opens whole', (prefix, name) => {
  const key = Object.keys(STORED).find((key) => key.startsWith(prefix))!;
  expect(parseRecord(key, STORED[key])).toMatchObject({ name, text: MAP });
});

test('a share link opens whole', () => {
  expect(decodeLevel(shareLink.split('#')[1])).toMatchObject({
    text: MAP,
    details: { id: 'custom_ice_cave' },
  });
});

test('a run link opens whole', () => {
  expect(decodeRun(runLink.split('#run=')[1])).toEqual(JSON.parse(STORED['run:switchback']));
});
