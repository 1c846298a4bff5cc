import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Draft, saveLevel, unreadableEntries } from '../../../site/editor/storage/drafts.ts';
import { DRAFT_PREFIX, listRecords, SAVED_PREFIX, savedLevels } from '../../../site/editor/records.ts';
import { memoryStore } from '../../support/store.ts';

const file = (text, name = 'cave') => ({ name, text, sidecar: { theme: 'frost' } });
const draftTexts = (store) =>
  listRecords(store, DRAFT_PREFIX)
    .map(({ text }) => text)
    .sort();
const NEWER = JSON.stringify({ version: 2, savedAt: 1, name: 'cave', text: 'future', sidecar: {} });

function twoTabs() {
  const store = memoryStore();
  const first = new Draft(store, file('old'));
  first.keep(file('old'));
  return { store, first, second: new Draft(store, file('old')) };
}

describe('drafts', () => {
  it('are edited in place by one tab, while another only looks on', () => {
    const { store, first, second } = twoTabs();
    expect([first.keep(file('a')), second.keep(file('old')), first.keep(file('b'))]).toEqual([
      'kept',
      'kept',
      'kept',
    ]);
    expect(draftTexts(store)).toEqual(['b']);
  });

  it('fork when two tabs edit one', () => {
    const { store, first, second } = twoTabs();
    first.keep(file('a'));
    expect(second.keep(file('b'))).toBe('forked');
    expect(draftTexts(store)).toEqual(['a', 'b']);
  });

  it("keep a tab's edits when a later tab takes the draft further", () => {
    const { store, first } = twoTabs();
    first.keep(file('a'));
    new Draft(store, file('a')).keep(file('wiped'));
    expect(first.keep(file('a'))).toBe('forked');
    expect(draftTexts(store)).toEqual(['a', 'wiped']);
  });

  it.each([NEWER, '{"version":1,"te'])('are never written over %s', (stored) => {
    const { store, first } = twoTabs();
    const { key } = first;
    store.write(key, stored);
    first.keep(file('a'));
    expect(store.read(key)).toBe(stored);
    expect(draftTexts(store)).toEqual(['a']);
  });

  it('are dropped on leaving only when blank or saved', () => {
    const { store, first } = twoTabs();
    first.leave(file('blank'));
    expect(draftTexts(store)).toEqual(['old']);
    saveLevel(store, file('old'));
    first.leave(file('blank'));
    expect(draftTexts(store)).toEqual([]);
  });

  it('say when storage refuses', () => {
    const store = { ...memoryStore(), write: () => false };
    expect(new Draft(store, file('a')).keep(file('a'))).toBe('refused');
    expect(saveLevel(store, file('a'))).toBe(false);
  });
});

describe('saved levels', () => {
  it('reach the player as custom levels', () => {
    const store = memoryStore();
    saveLevel(store, file('PX', 'ice_cave'));
    expect(savedLevels(store)).toMatchObject([
      { text: 'PX', details: { id: 'custom_ice_cave', title: 'Ice Cave', theme: 'frost', custom: true } },
    ]);
  });

  it('are replaced unasked only by a draft that grew from them, even after a reload', () => {
    const store = memoryStore();
    const draft = new Draft(store, file('first'));
    saveLevel(store, file('first'));
    for (const text of ['first', 'second']) draft.keep(file(text));
    expect(new Draft(store, file('second')).wouldReplaceAnother(file('second'))).toBe(false);
    expect(new Draft(store, file('other')).wouldReplaceAnother(file('other'))).toBe(true);
  });

  it('set aside a newer entry of the same name', () => {
    const store = memoryStore();
    store.write(`${SAVED_PREFIX}cave`, NEWER);
    saveLevel(store, file('mine'));
    expect(savedLevels(store).map(({ text }) => text)).toEqual(['mine']);
    expect(unreadableEntries(store)).toMatchObject([{ stored: NEWER, reason: 'newer' }]);
  });

  it('are either listed or reported, whatever is stored', () => {
    const part = (good) => fc.oneof(fc.constant(good), fc.jsonValue());
    const record = fc.record({
      version: part(1),
      savedAt: part(1),
      name: part('a'),
      text: part('P'),
      sidecar: part({}),
    });
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.json(), record.map(JSON.stringify)), (stored) => {
        const store = memoryStore();
        store.write(`${SAVED_PREFIX}a`, stored);
        return savedLevels(store).length + unreadableEntries(store).length === 1;
      }),
      { numRuns: 500 },
    );
  });
});
