import { expect, test } from 'vitest';
import { readLevel } from '../../game/level/parse.ts';
import { stateHash } from '../../game/replay/hash.ts';
import { parseReplay } from '../../game/replay/parse.ts';
import { verifyReplay } from '../../game/replay/verify.ts';
import { pinned, pinnedText } from './observe.ts';

test.each(pinned('replays'))('$replay wins, and ends in the same state', ({ map, replay, ticks, state }) => {
  const run = verifyReplay(readLevel(pinnedText(map)), parseReplay(pinnedText(replay)));
  expect([run.result, run.ticks, stateHash(run.world!)]).toEqual(['won', ticks, state]);
});
