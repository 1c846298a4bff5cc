import { describe, expect, test } from 'vitest';
import { EXAMPLE_GAMES } from '../../../game/turn-games/index.ts';
import { COLOUR, type TurnGame } from '../../../game/turn/index.ts';
import { SOLUTIONS } from '../../support/turn-solutions.ts';

const play = (game: TurnGame, actions: string) =>
  [...actions].map((id) => game.perform({ id: Number(id) })).at(-1)!;
const count = (frame: Uint8Array, colour: number) => frame.filter((pixel) => pixel === colour).length;

function start(id: string, level = 0) {
  const game = EXAMPLE_GAMES.find((example) => example.id === id)!.create();
  game.enterLevel(level);
  return game;
}

test.each(EXAMPLE_GAMES)('every level of $id is won, and scores', ({ id, create }) => {
  const game = create();
  const responses = SOLUTIONS[id].map((actions) => play(game, actions));
  expect(responses.map(({ levels_completed }) => levels_completed)).toEqual(
    game.levelNames.map((_, index) => index + 1),
  );
  expect(game.state).toBe('WIN');
});

test('the walls of the maze block', () => {
  const game = start('maze');
  play(game, '1344');
  expect(game.level.named('player')).toMatchObject({ x: 2, y: 1 });
});

test('merge is lost when the pieces run out in the wrong shape, and RESET brings them back', () => {
  const game = start('merge');
  expect(play(game, '24444').state).toBe('GAME_OVER');
  expect(play(game, `0${SOLUTIONS.merge[0]}`).levels_completed).toBe(1);
});

describe('the complex maze', () => {
  test('grants 63 actions, shown as pips, and the 64th loses', () => {
    const game = start('complex-maze');
    const pips = (actions: string) => count(play(game, actions).frame[0], COLOUR.charcoal) / 2;
    expect([pips('0'), pips('1'), pips('5'.repeat(62)), game.state]).toEqual([0, 1, 63, 'NOT_FINISHED']);
    expect([play(game, '1').state, pips('0')]).toEqual(['GAME_OVER', 0]);
  });

  test('has walls that block unseen', () => {
    const game = start('complex-maze', 1);
    const frame = play(game, '444').frame[0];
    const wall = game.camera.toDisplay({ x: 3, y: 1 });
    expect([game.level.named('player').x, frame[wall.y * 64 + wall.x]]).toEqual([2, COLOUR.black]);
  });

  test('has blocks that vanish in pairs', () => {
    const game = start('complex-maze', 3);
    const blocks = (actions: string) =>
      play(game, actions) && game.level.sprites.filter(({ name }) => name === 'block');
    expect([blocks('4444').length, blocks('4').length]).toEqual([4, 2]);
  });
});

test('merge and detach marks the player while fused, and lets go in place', () => {
  const game = start('merge-detach');
  const isMarked = (actions: string) => count(play(game, actions).frame[0], COLOUR.white) > 0;
  expect([isMarked('2444444'), isMarked('433'), isMarked('53')]).toEqual([false, true, false]);
  expect([game.level.named('player').x, game.level.tagged('piece')[0].x]).toEqual([5, 7]);
});
