import { expect, test, vi } from 'vitest';
import type { GameEvent } from '../../../game/sim/events.ts';
import { Effects } from '../../../game/view/effects.ts';
import type { Pen } from '../../../game/view/pen.ts';
import { react } from '../../../game/view/reactions.ts';
import { room } from '../../support/rooms.ts';

const BLAST: GameEvent = { type: 'boss-died', x: 0, y: 0 };

function after(events: GameEvent[], calm = false) {
  const world = room('P.');
  const effects = new Effects(() => calm);
  for (const event of events) react(effects, world, event);
  const strokes = () => {
    const stroke = vi.fn();
    const pen = { box: stroke, glow: stroke } as unknown as Pen;
    effects.drawLingering(pen);
    effects.particles.draw(pen);
    return stroke.mock.calls.length;
  };
  const shake = () => Math.hypot(...Object.values(effects.shakeOffset()));
  return { world, effects, strokes, shake };
}

test('a blast shakes and scatters, and then leaves nothing', () => {
  const { effects, strokes, shake } = after([BLAST]);
  expect(strokes()).toBeGreaterThan(50);
  expect(shake()).toBeGreaterThan(1);
  for (let frame = 0; frame < 120; frame++) effects.advance(1 / 60);
  expect([strokes(), shake()]).toEqual([0, 0]);
});

test('with reduced motion nothing shakes or flies, but a hit still shows', () => {
  const { effects, strokes, shake } = after([BLAST, { type: 'chaser-hit', id: 7, x: 0, y: 0 }], true);
  expect([strokes(), shake()]).toEqual([0, 0]);
  expect([effects.progress('chaser/7 hit', 1), effects.progress('chaser/8 hit', 1)]).toEqual([0, 1]);
});

test('a thousand blasts at once draw no more than a hundred, and leave the world alone', () => {
  const { world, strokes } = after(Array(1000).fill(BLAST));
  expect(strokes()).toBe(after(Array(100).fill(BLAST)).strokes());
  expect(world).toEqual(room('P.'));
});
