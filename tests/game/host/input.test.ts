import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BINDINGS, DEFAULT_KEYS, keyLabels, rebind, soundKeys } from '../../../game/host/input/keys.ts';
import { InputBuffer } from '../../../game/host/input/buffer.ts';
import { stickDirections } from '../../../game/host/input/receiver.ts';
import { startLoop } from '../../../game/host/loop.ts';

describe('the input buffer', () => {
  test('holds a tap between two steps for exactly one', () => {
    const input = new InputBuffer();
    input.press('KeyE', 'use');
    input.release('KeyE');
    expect(input.take()).toEqual({ held: new Set(['use']), presses: ['use'], clicks: [] });
    expect(input.take()).toEqual({ held: new Set(), presses: [], clicks: [] });
  });

  test('holds an action until its last key is let go', () => {
    const input = new InputBuffer();
    input.press('KeyW', 'up');
    input.press('ArrowUp', 'up');
    input.take();
    input.release('KeyW');
    expect(input.take().held).toEqual(new Set(['up']));
    input.releaseAll();
    expect(input.take().held).toEqual(new Set());
  });

  test('repeats a held press after a delay, at its own pace', () => {
    const input = new InputBuffer();
    const pressedAt = [...Array(30).keys()].filter(() => {
      input.press('KeyD', 'right');
      return input.take().presses.length > 0;
    });
    expect(pressedAt).toEqual([0, 14, 21, 28]);
  });
});

describe('keys', () => {
  test('swap when a new one was the only key of another action', () => {
    expect(rebind(DEFAULT_KEYS, 'shoot', 'KeyE')).toMatchObject({ shoot: ['KeyE'], use: ['Space'] });
  });

  test('keep their second key when remapped', () => {
    expect(rebind(DEFAULT_KEYS, 'up', 'KeyS')).toMatchObject({
      up: ['KeyS', 'ArrowUp'],
      down: ['ArrowDown'],
    });
  });

  test('for pausing change, but for Esc', () => {
    expect(rebind(DEFAULT_KEYS, 'pause', 'KeyE')).toMatchObject({ pause: ['Escape', 'KeyE'], use: ['KeyP'] });
  });

  test('are named by the layout where it is known', () => {
    const azerty = new Map([['KeyW', 'z']]);
    expect([keyLabels(['KeyW']), keyLabels(['KeyW'], azerty)]).toEqual([['W'], ['Z']]);
  });

  test('count the two Shifts as one, and name one that an older save left alone', () => {
    expect(keyLabels(DEFAULT_KEYS.ability)).toEqual(['Shift']);
    expect(rebind(DEFAULT_KEYS, 'ability', 'KeyQ').ability).toEqual(['KeyQ']);
    expect(rebind(DEFAULT_KEYS, 'use', 'ShiftRight')).toMatchObject({
      use: DEFAULT_KEYS.ability,
      ability: ['KeyE'],
    });
    expect(keyLabels(soundKeys({ ability: ['KeyQ', 'ShiftRight'] }).ability)).toEqual(['Q', 'Right Shift']);
  });

  test('serve one action each and leave none without, whatever was saved or is remapped', () => {
    const binding = fc.constantFrom(...BINDINGS);
    const code = fc.constantFrom('KeyQ', 'KeyC', ...Object.values(DEFAULT_KEYS).flat());
    const remaps = fc.array(
      fc.tuple(
        binding,
        code.filter((key) => key !== 'Escape'),
      ),
      { size: 'medium' },
    );
    const property = fc.property(fc.dictionary(binding, fc.array(code)), remaps, (saved, remaps) => {
      let keys = soundKeys(saved);
      for (const [binding, code] of remaps) {
        keys = rebind(keys, binding, code);
        expect(keys[binding]).toContain(code);
      }
      const all = Object.values(keys).flat();
      expect(new Set(all).size).toBe(all.length);
      expect(BINDINGS.filter((each) => keys[each].length === 0)).toEqual([]);
    });
    fc.assert(property);
  });
});

test('a stick has a dead zone and eight ways, or four', () => {
  expect(stickDirections(0.1, 0.2, false)).toEqual([]);
  expect(stickDirections(1, 0.3, false)).toEqual(['right']);
  expect(stickDirections(-0.6, -0.8, false)).toEqual(['left', 'up']);
  expect(stickDirections(-0.6, -0.8, true)).toEqual(['up']);
  expect(stickDirections(-0.6, -0.8, true, ['left']), 'a tremble').toEqual(['left']);
  expect(stickDirections(-0.3, -0.8, true, ['left'])).toEqual(['up']);
  expect(stickDirections(-0.1, 0, true, ['left'])).toEqual([]);
});

describe('the loop', () => {
  afterEach(() => vi.unstubAllGlobals());

  function runFrames(times: number[]) {
    let nextFrame;
    vi.stubGlobal('requestAnimationFrame', (callback) => (nextFrame = callback));
    const seen = { ticks: 0, fractions: [] };
    startLoop(
      { tick: () => seen.ticks++, draw: (fraction) => seen.fractions.push(fraction) },
      new AbortController().signal,
    );
    for (const time of times) nextFrame(time);
    return seen;
  }

  test('tells how far a frame lies between two ticks', () => {
    expect(runFrames([0, 25])).toEqual({ ticks: 1, fractions: [0, expect.closeTo(0.5)] });
  });

  test('does not race to make up for a long stall', () => {
    expect(runFrames([0, 60_000, 60_001]).ticks).toBe(6);
  });
});
