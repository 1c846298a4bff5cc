import { expect, test } from 'vitest';
import {
  ACTION,
  Camera,
  collides,
  imageFromRows,
  rowsOf,
  Sprite,
  STATIC_TAG,
  ToggleOverlay,
  TurnGame,
  TurnLevel,
  type Action,
  type SpriteOptions,
} from '../../../game/turn/index.ts';

const sprite = (row: number[], options?: SpriteOptions) => new Sprite(imageFromRows([row]), options);

class Stairs extends TurnGame {
  entered: number[] = [];

  constructor() {
    const levels = [8, 16].map((side) => new TurnLevel([], { gridSize: { width: side, height: side } }));
    super({ id: 'stairs', levels });
  }

  protected override onEnterLevel() {
    this.entered.push(this.levelIndex);
  }

  protected step({ id }: Action) {
    if (id === ACTION.up) this.nextLevel();
    this.completeAction();
  }
}

test('a sprite does not collide with itself', () => {
  const lone = sprite([1]);
  expect([collides(lone, lone), collides(lone, lone.clone())]).toEqual([false, true]);
});

test('a copy of a sprite keeps its transform, and a refused transform changes nothing', () => {
  const turned = sprite([1, 2], { transform: { rotation: -90 } });
  expect(() => turned.setTransform({ scale: 0 })).toThrow('A scale cannot be 0.');
  expect(rowsOf(turned.clone().image)).toEqual([[2], [1]]);
});

test('a trial move tests only the destination, names all that it hits, and is undone', () => {
  const [mover, wall, upper, lower] = [0, 1, 3, 3].map((x) => sprite([1], { x }));
  const level = new TurnLevel([mover, wall, upper, lower]);
  expect([level.tryMove(mover, 2, 0), mover.x]).toEqual([[], 2]);
  expect([level.tryMove(mover, 1, 0).length, mover.x]).toEqual([2, 2]);
});

test('static sprites are merged by layer and listed last', () => {
  const tags = [STATIC_TAG];
  const { sprites } = new TurnLevel([
    sprite([1], { tags }),
    sprite([2], { tags, x: 2 }),
    sprite([3], { tags, layer: 1 }),
    sprite([4], { tags, blocking: 'BOUNDING_BOX' }),
  ]);
  expect(sprites.map(({ image }) => rowsOf(image)[0])).toEqual([[4], [1, -1, 2], [3]]);
});

test('a point finds the topmost colliding sprite, and the earliest on a tie', () => {
  const level = new TurnLevel([
    sprite([1, 1, -1], { name: 'first', blocking: 'BOUNDING_BOX' }),
    sprite([1, 1], { name: 'second' }),
    sprite([-1, 1], { name: 'upper', layer: 1 }),
    sprite([1, 1], { name: 'ghost', layer: 2, interaction: 'INTANGIBLE' }),
  ]);
  expect([0, 1, 2, 3].map((x) => level.spriteAt(x, 0)?.name)).toEqual(['first', 'upper', 'first', undefined]);
});

test('a toggle overlay switches by index or by tag', () => {
  const pips = new ToggleOverlay(
    [0, 1, 2].map((x) => [sprite([1], { x, tags: x ? ['late'] : [] }), sprite([2], { x })]),
  );
  const shown = () => [...new Camera({ overlays: [pips] }).render([]).subarray(0, 3)];
  pips.setTagged('late', false);
  expect(shown()).toEqual([1, 2, 2]);
  pips.set(2, true);
  expect(shown()).toEqual([1, 2, 1]);
});

test('entering a level resizes the camera and tells the game; the camera stays put through RESET', () => {
  const game = new Stairs();
  game.camera.x = 5;
  game.perform({ id: ACTION.up });
  expect([game.entered, game.camera.fit.scale]).toEqual([[0, 1], 4]);
  game.perform({ id: ACTION.reset });
  expect([game.camera.x, game.camera.fit.scale]).toEqual([5, 8]);
});

test('with onlyResetLevels, only a win makes RESET a full one', () => {
  const game = Object.assign(new Stairs(), { onlyResetLevels: true });
  const resets = [1, 0, 0, 1, 0].map((id) => game.perform({ id }).full_reset);
  expect(resets).toEqual([false, false, false, false, true]);
});

test('a refused action has no frames and tells the true score', () => {
  const game = new Stairs();
  expect([1, 1, 1].map((id) => game.perform({ id })).at(-1)).toEqual({
    game_id: 'stairs',
    frame: [],
    state: 'WIN',
    levels_completed: 2,
    win_levels: 2,
    action_input: { id: 1 },
    guid: null,
    full_reset: false,
    available_actions: [1, 2, 3, 4, 5, 6],
  });
});
