import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { EMPTY_SAVE, levelToContinue, parseSave, settingsOf } from '../../../game/host/save/save.ts';
import { exportSave, importSave, mergeSaves } from '../../../game/host/save/transfer.ts';
import { openSaveSlot, peekSave, storedRuns, storeRun } from '../../../game/host/save/slot.ts';
import { bestOf, formatTime, withWin } from '../../../game/host/save/scores.ts';
import { openStore } from '../../../game/host/storage.ts';
import { memoryStore } from '../../support/store.ts';

const DESKTOP_SAVE = {
  completed: ['level_1'],
  times: { level_1: 42.7 },
  settings: { sound: true, music_vol: 0.75 },
};

function open(save?: string, store = memoryStore(save === undefined ? {} : { save })) {
  const warnings: string[] = [];
  const slot = openSaveSlot(store, (message) => warnings.push(message));
  return { store, warnings, slot, stored: () => JSON.parse(store.read('save')) };
}

const win =
  (id, score, hash?, scoring = 'times') =>
  (save) =>
    withWin(save, { id, score, hash, scoring });

afterEach(() => vi.unstubAllGlobals());

describe('progress', () => {
  test('is stored in the desktop shape, with a version', () => {
    const { slot, stored } = open();
    slot.update(win('level_1', 42.7));
    expect(stored()).toEqual({ version: 1, completed: ['level_1'], times: { level_1: 42.7 }, settings: {} });
  });

  test('turns integer entries into ids and keeps unknown keys', () => {
    const { slot, stored } = open('{"completed": [0, 2, "level_1"], "hats": [1], "settings": {"fps": 30}}');
    slot.update(win('b', 1));
    expect(stored()).toMatchObject({
      completed: ['level_1', 'level_3', 'b'],
      hats: [1],
      settings: { fps: 30 },
    });
  });

  test('from two tabs adds up', () => {
    const first = open();
    const second = open(undefined, first.store);
    first.slot.read();
    second.slot.update(win('a', 5));
    first.slot.update(win('b', 6));
    first.slot.update(win('a', 9));
    expect(first.stored()).toMatchObject({ completed: ['a', 'b'], times: { a: 5, b: 6 } });
  });

  test.each([
    '{"completed": ["a"',
    '',
    'null',
    '[]',
    '{"times": {"a": "fast"}}',
    '{"times": {"a": 1e999}}',
    '{"version": "1"}',
  ])('sets the damaged save %j aside and reports it', (text) => {
    const { slot, stored, warnings } = open(text);
    slot.update(win('b', 1));
    expect(slot.setAside()).toEqual([text]);
    expect(stored().completed).toEqual(['b']);
    expect(warnings).toEqual([expect.stringContaining('damaged')]);
  });

  test('keeps every damaged save', () => {
    const { slot, store } = open('first');
    slot.read();
    store.write('save', 'second');
    slot.read();
    expect(slot.setAside()).toEqual(['first', 'second']);
  });

  test('leaves a damaged save in place when there is no room to set it aside', () => {
    const { slot, store } = open('oops');
    store.full = true;
    slot.update(win('a', 1));
    expect([...store.entries]).toEqual([['save', 'oops']]);
  });

  test('leaves a newer save untouched, and plays on', () => {
    const text = '{"version": 2, "completed": {"a": true}}';
    const { slot, store, warnings } = open(text);
    slot.update(win('b', 1));
    expect([...store.entries]).toEqual([['save', text]]);
    expect(slot.read().completed).toEqual(['b']);
    expect(warnings).toEqual([expect.stringContaining('newer')]);
  });

  test('warns once when storage is full, and stores everything when there is room again', () => {
    const { slot, store, warnings, stored } = open();
    store.full = true;
    slot.update(win('a', 1));
    slot.update(win('b', 2));
    expect(slot.read().completed).toEqual(['a', 'b']);
    expect(warnings).toEqual([expect.stringContaining('blocked or full')]);
    store.full = false;
    slot.update(win('c', 3));
    expect(stored().completed).toEqual(['a', 'b', 'c']);
  });

  test.each(['__proto__', 'constructor'])('treats %s as an id', (id) => {
    const { slot } = open();
    expect(bestOf(slot.read(), 'times', id)).toBeUndefined();
    slot.update(win(id, 3, 'h'));
    expect(bestOf(mergeSaves(EMPTY_SAVE, slot.read()), 'times', id, 'other')).toEqual({
      score: 3,
      outdated: true,
    });
  });
});

describe('storage', () => {
  test('keeps portals on one origin apart', () => {
    const methods = {
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, text) {
        this[key] = text;
      },
    };
    vi.stubGlobal('localStorage', Object.create(methods));
    openStore('/a/').write('save', 'one');
    openStore('/a/b/').write('save', 'two');
    expect([openStore('/a/').read('save'), openStore('/').read('save')]).toEqual(['one', null]);
    expect(openStore('/a/').keys('')).toEqual(['save']);
  });

  test('does not throw where it is blocked', () => {
    vi.stubGlobal('localStorage', null);
    const store = openStore('/');
    expect([store.read('a'), store.write('a', 'b'), store.keys('')]).toEqual([null, false, []]);
  });
});

test('where storage is blocked, progress lasts into the next game on the same page', () => {
  vi.stubGlobal('localStorage', null);
  open(undefined, openStore('/blocked/')).slot.update(win('a', 1));
  expect(open(undefined, openStore('/blocked/')).slot.read().times).toEqual({ a: 1 });
  expect(peekSave(openStore('/blocked/')).completed).toEqual(['a']);
});

test('a run that storage refuses stands in for the stored one, until another is stored', () => {
  const store = memoryStore({ 'run:a': 'old' });
  store.full = true;
  expect([storeRun(store, 'a', 'faster'), storeRun(store, 'b', 'first')]).toEqual([false, false]);
  expect(storedRuns(store)).toEqual({ a: 'faster', b: 'first' });
  store.full = false;
  storeRun(store, 'a', 'fastest');
  expect(storedRuns(store).a).toBe('fastest');
});

describe('best scores', () => {
  test('keep moves apart from times', () => {
    const save = win('a', 4, 'h', 'moves')(win('a', 9, 'h')(EMPTY_SAVE));
    expect([save.times, save.moves]).toEqual([{ a: 9 }, { a: 4 }]);
  });

  test('on a changed map are marked, and kept after a slower win on the new one', () => {
    const before = win('a', 5, 'old')(EMPTY_SAVE);
    expect(bestOf(before, 'times', 'a', 'new')).toEqual({ score: 5, outdated: true });
    const after = win('a', 7, 'new')(win('a', 8, 'new')(before));
    expect(bestOf(after, 'times', 'a', 'new')).toEqual({ score: 7, outdated: false, earlier: 5 });
  });

  test('come back when a map is changed back', () => {
    const save = win('a', 6, 'old')(win('a', 8, 'new')(win('a', 5, 'old')(EMPTY_SAVE)));
    expect(save.times_set_on).toEqual({ a: { hash: 'old', earlier: { new: 8 } } });
    expect(save.times).toEqual({ a: 5 });
  });

  test('are written as minutes and seconds', () => {
    expect([0, 5.5, 59.999, 754.25].map(formatTime)).toEqual(['0:00.00', '0:05.50', '1:00.00', '12:34.25']);
  });
});

describe('importing', () => {
  const text = JSON.stringify(DESKTOP_SAVE);

  test.each([
    ['UTF-8', text],
    ['UTF-8 with a mark', `\ufeff${text}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('a desktop save in %s adds to the progress', async (_, content) => {
    const { slot, store, stored } = open('{"completed": ["b"], "times": {"b": 3, "level_1": 50}}');
    expect(await importSave(slot, store, new Blob([content]))).toContain('1 completed level');
    expect(stored()).toMatchObject({
      ...DESKTOP_SAVE,
      completed: ['b', 'level_1'],
      times: { b: 3, level_1: 42.7 },
    });
  });

  test.each([
    ['{"times": {"a": -1}}', 'times/a'],
    ['{"version": 3}', 'newer'],
    ['{"levels": []}', 'no completed levels'],
    ['WWWW', 'JSON'],
  ])('%s is refused with its cause', async (content, cause) => {
    const { slot, store } = open(text);
    expect(await importSave(slot, store, new Blob([content]))).toContain(cause);
    expect(store.read('save')).toBe(text);
  });

  test('brings a run with a better time or where there is none, and stores it apart', async () => {
    const ours = { save: '{"times": {"a": 5, "b": 5, "c": 5}}', 'run:a': 'ours', 'run:b': 'ours' };
    const { slot, store, stored } = open(undefined, memoryStore(ours));
    const theirs = { times: { a: 4, b: 6, c: 6 }, runs: { a: 'theirs', b: 'theirs', c: 'theirs' } };
    await importSave(slot, store, new Blob([JSON.stringify(theirs)]));
    expect(storedRuns(store)).toEqual({ a: 'theirs', b: 'ours', c: 'theirs' });
    expect(stored()).not.toHaveProperty('runs');
  });

  test('brings back the wins in example games, which an export leaves out of `completed`', async () => {
    const { slot, store, stored } = open();
    const file = exportSave(win('game:maze:1', 9, undefined, 'moves')(win('a', 5)(EMPTY_SAVE)), store);
    expect(JSON.parse(file).completed).toEqual(['a']);
    await importSave(slot, store, new Blob([file]));
    expect(stored().completed).toEqual(['a', 'game:maze:1']);
  });

  test('keeps both times when they were set on different maps', () => {
    const merged = mergeSaves(win('a', 9, 'new')(EMPTY_SAVE), win('a', 2, 'old')(EMPTY_SAVE));
    expect(bestOf(merged, 'times', 'a', 'new')).toEqual({ score: 9, outdated: false, earlier: 2 });
  });
});

test('however wins are split between two saves, an import keeps the best on every version of a map', () => {
  const wins = fc.array(fc.tuple(fc.nat(20), fc.constantFrom('x', 'y', '__proto__')), { maxLength: 4 });
  const saveOf = (list) => list.reduce((save, [score, hash]) => win('a', score, hash)(save), EMPTY_SAVE);
  fc.assert(
    fc.property(wins, wins, (ours, theirs) => {
      const merged = mergeSaves(saveOf(ours), saveOf(theirs));
      const all = [...ours, ...theirs];
      for (const [, hash] of all) {
        const score = Math.min(...all.filter(([, other]) => other === hash).map(([score]) => score));
        expect(bestOf(merged, 'times', 'a', hash)).toMatchObject({ score, outdated: false });
      }
    }),
  );
});

test.each([
  [{}, undefined],
  [{ completed: ['game:maze:1'] }, undefined],
  [{ completed: ['a'] }, 'b'],
  [{ last_played: 'b' }, 'b'],
  [{ last_played: 'c', completed: ['c'] }, 'a'],
  [{ last_played: 'c', completed: ['a', 'b', 'c'] }, undefined],
])('with %j, the level to continue is %s', (save, id) => {
  const levels = [...'abc'].map((id) => ({ id }));
  expect(levelToContinue(levels, { ...EMPTY_SAVE, ...save })?.id).toBe(id);
});

test('no stored text makes the save throw, or is lost', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const valid = JSON.stringify(win('a', 2, 'h')({ ...DESKTOP_SAVE, settings: { keys: { up: ['KeyI'] } } }));
  const spliced = fc
    .tuple(fc.nat(valid.length), fc.nat(3), fc.string({ maxLength: 2 }))
    .map(([at, cut, typed]) => valid.slice(0, at) + typed + valid.slice(at + cut));
  const keys = fc.constantFrom(
    'version',
    'completed',
    'times',
    'moves',
    'times_set_on',
    'settings',
    '__proto__',
  );
  const shaped = fc.dictionary(keys, fc.jsonValue(), { maxKeys: 2 }).map((value) => JSON.stringify(value));
  const deep = `{"x": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
  fc.assert(
    fc.property(fc.oneof(spliced, shaped, fc.json(), fc.string()), (text) => {
      const { slot, store } = open(text);
      const before = peekSave(store);
      slot.update(win('new', 1, 'h'));
      const after = slot.read();
      expect(after.completed).toEqual(expect.arrayContaining([...before.completed, 'new']));
      expect(settingsOf(after).keys.up).toBeInstanceOf(Array);
      expect(parseSave(JSON.stringify(mergeSaves(before, after))).kind).toBe('save');
      if (parseSave(text).kind !== 'save') expect([...store.entries.values()]).toContain(text);
    }),
    { numRuns: 1000, examples: [[deep]] },
  );
});
