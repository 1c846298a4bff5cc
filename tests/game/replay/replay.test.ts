import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../../game/level/limits.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { stateHash } from '../../../game/replay/hash.ts';
import { parseReplay, ReplayError } from '../../../game/replay/parse.ts';
import { createRecorder } from '../../../game/replay/recorder.ts';
import { inputsOf, MAX_REPLAY_TICKS, writeReplay, type Replay } from '../../../game/replay/replay.ts';
import { verifyReplay } from '../../../game/replay/verify.ts';
import { ALL_INPUTS, LEFT, RIGHT } from '../../../game/sim/input.ts';
import { step } from '../../../game/sim/step.ts';
import { HERO_IDS } from '../../../game/sim/tuning.ts';
import { createWorld, type World } from '../../../game/sim/world.ts';
import schema from '../../../schema/replay.schema.json';
import { LinkError, packFragment } from '../../../tools/edit/fragment.ts';
import { decodeRun, encodeRun } from '../../../tools/edit/share-link.ts';
import { readReplay } from '../../../tools/solve/replay-file.ts';
import { BOSS_MAP, BOSS_RUN } from '../../support/runs.ts';
import { tempFolder } from '../../support/cli.ts';

const level = readLevel(readFileSync(BOSS_MAP, 'utf8'));
const won = readReplay(BOSS_RUN);
const text = writeReplay(won);
const resultWith = (changes: Partial<Replay>) => verifyReplay(level, { ...won, ...changes }).result;

function recording(world: World, seed = 1) {
  const recorder = createRecorder(seed);
  const hold = (input: number, ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) {
      step(world, input);
      recorder.record(world, input);
    }
  };
  return { recorder, hold };
}

describe('the limit on work', () => {
  const crowded = readLevel(`P.X${'W'.repeat(97)}\n${'W'.repeat(100)}\n${'N'.repeat(100)}`);
  const idle = (ticks: number) => {
    const world = createWorld(crowded, 'elf', 1);
    const { recorder, hold } = recording(world);
    const checkpoints = Array.from({ length: ticks }, () => {
      hold(0, 1);
      return [world.tick, stateHash(world)] as const;
    });
    return { replay: recorder.toReplay(world), checkpoints };
  };

  test('stops an hour among many chasers, and says so', () => {
    const hour = { ...idle(0).replay, inputs: [[0, MAX_REPLAY_TICKS]] as const };
    expect(verifyReplay(crowded, hour, 10_800)).toMatchObject({ result: 'over-limit', ticks: 100 });
  });

  test('counts checkpoints too', () => {
    const { replay, checkpoints } = idle(50);
    expect(verifyReplay(crowded, replay, 10_800).result).toBe('out-of-input');
    expect(verifyReplay(crowded, { ...replay, checkpoints }, 10_800).result).toBe('over-limit');
  });
});

describe('recording', () => {
  test('any run comes back from its file and its link, and replays to the same world', () => {
    const holds = fc.array(fc.tuple(fc.nat(ALL_INPUTS), fc.nat(90)), { maxLength: 20, size: 'max' });
    fc.assert(
      fc.property(holds, fc.constantFrom(...HERO_IDS), fc.integer(), (inputs, hero, seed) => {
        const world = createWorld(level, hero, seed);
        const { recorder, hold } = recording(world, seed);
        for (const [input, ticks] of inputs) hold(input, ticks);
        const replay = recorder.toReplay(world);
        expect(parseReplay(writeReplay(replay))).toEqual(replay);
        expect(decodeRun(encodeRun(replay))).toEqual(replay);
        const again = verifyReplay(level, replay);
        expect(again.result).toBe(world.status === 'playing' ? 'out-of-input' : world.status);
        expect([again.world!.hero, again.world!.chasers]).toEqual([world.hero, world.chasers]);
      }),
      { numRuns: 30 },
    );
  });

  test('steps after the end leave no trace', () => {
    const hall = readLevel('P..X');
    const world = createWorld(hall, 'elf', 1);
    const { recorder, hold } = recording(world);
    hold(LEFT, 290);
    hold(RIGHT, 100);
    const replay = recorder.toReplay(world);
    expect(replay.inputs).toEqual([
      [LEFT, 290],
      [RIGHT, world.tick - 290],
    ]);
    expect(verifyReplay(hall, replay).result).toBe('won');
  });

  test('a run past the limit is cut there, and is still a valid file', () => {
    const hall = readLevel('P..X');
    const world = createWorld(hall, 'elf', 1);
    const { recorder, hold } = recording(world);
    hold(0, MAX_REPLAY_TICKS);
    hold(RIGHT, 100);
    const replay = parseReplay(writeReplay(recorder.toReplay(world)));
    expect([world.status, replay.outcome, replay.ticks]).toEqual(['won', 'unfinished', MAX_REPLAY_TICKS]);
    expect(verifyReplay(hall, replay).result).toBe('out-of-input');
  });
});

describe('verifying', () => {
  test('tells its results apart', () => {
    expect(verifyReplay(level, won)).toMatchObject({ result: 'won', ticks: won.ticks });
    expect(resultWith({ inputs: won.inputs.slice(0, -1) })).toBe('out-of-input');
    expect(resultWith({ level: '0123456789abcdef' })).toBe('other-map');
    expect(resultWith({ rules: won.rules + 1 })).toBe('other-rules');
    expect(resultWith({ seed: won.seed + 1 })).toBe('desynchronised');
    expect(resultWith({ hero: 'elf' })).toBe('desynchronised');
    expect(resultWith({ inputs: [[0, 1], ...won.inputs] })).toBe('desynchronised');
  });

  test('believes neither a better time nor a better outcome than the inputs give', () => {
    expect(resultWith({ ticks: 60 })).toBe('desynchronised');
    const den = readLevel('PN.X');
    const world = createWorld(den, 'elf', 1);
    const { recorder, hold } = recording(world);
    hold(0, 1000);
    const lost = recorder.toReplay(world);
    expect(verifyReplay(den, lost).result).toBe('lost');
    expect(verifyReplay(den, { ...lost, outcome: 'won' }).result).toBe('desynchronised');
  });
});

describe('reading', () => {
  const edited = (changes: object) => JSON.stringify({ ...won, ...changes });

  test('the schema states the limits of the code', () => {
    expect(schema.properties.hero.enum).toEqual(HERO_IDS);
    expect(schema.properties.inputs.items.items[0].maximum).toBe(ALL_INPUTS);
    expect(schema.definitions.Ticks.maximum).toBe(MAX_REPLAY_TICKS);
  });

  test('a mark, CRLF and UTF-16 change nothing', () => {
    const saved = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const utf16 = () => Buffer.from(saved, 'utf16le');
    for (const file of [saved, utf16(), utf16().swap16()])
      expect(readReplay(join(tempFolder({ file }), 'file'))).toEqual(won);
  });

  test.each([
    ['the file is empty', ' \n'],
    ['may have been cut short', text.slice(0, 200)],
    ['not a replay', '{"title": "A sidecar"}'],
    ['not a replay', 'null'],
    ['format version 2, from a newer wayout', '{"version": 2}'],
    ["must have required property 'seed'", edited({ seed: undefined })],
    ['"hero" must be one of wizard', edited({ hero: '__proto__' })],
    ['"inputs/0/0" must be <= 127', edited({ inputs: [[128, 1]] })],
    ['"inputs/0/1" must be >= 0', edited({ inputs: [[1, -1]] })],
    ['too long', edited({ inputs: [[1, 1e15]] })],
    [
      'too long',
      edited({
        inputs: [
          [1, MAX_REPLAY_TICKS],
          [2, 1],
        ],
      }),
    ],
    ['out of order', edited({ checkpoints: won.checkpoints.toReversed() })],
    ['limit is 8 MiB', ' '.repeat(MAX_FILE_BYTES + 1)],
  ])('refuses with: %s', (message, file) => {
    expect(() => parseReplay(file)).toThrow(message);
  });

  test('a link cannot unpack to more than a file may hold', () => {
    expect(() => decodeRun(packFragment(1, ' '.repeat(MAX_FILE_BYTES + 1)))).toThrow('more than any run');
  });

  test('a damaged file or link is refused or runs within its length, and nothing else', () => {
    const damage = (whole: string) =>
      fc
        .tuple(
          fc.nat(whole.length),
          fc.nat(3),
          fc.oneof(fc.string({ maxLength: 3 }), fc.nat(999).map(String)),
        )
        .map(([at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut));
    const swapped = fc
      .tuple(fc.constantFrom(...Object.keys(won)), fc.jsonValue())
      .map(([field, value]) => edited({ [field]: value }));
    const reads = fc.oneof(
      fc.oneof(damage(text), swapped, fc.string({ unit: 'binary' })).map((file) => () => parseReplay(file)),
      damage(encodeRun(won)).map((link) => () => decodeRun(link)),
    );
    fc.assert(
      fc.property(reads, (read) => {
        let replay;
        try {
          replay = read();
        } catch (error) {
          return error instanceof ReplayError || error instanceof LinkError;
        }
        return verifyReplay(level, replay).ticks <= inputsOf(replay).length;
      }),
      { numRuns: 600 },
    );
  });
});
