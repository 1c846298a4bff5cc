// The outputs are those of ARCEngine, whose conventions the engine follows.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  Camera,
  collides,
  drawOnFrame,
  imageFromRows,
  merge,
  rowsOf,
  Sprite,
  TurnGame,
  TurnLevel,
  type Action,
} from '../../../game/turn/index.ts';
import vectors from '../../fixtures/turn-vectors.json' with { type: 'json' };

function sprite({ pixels, rotation = 0, scale = 1, mirror_ud = false, mirror_lr = false, ...options }) {
  const transform = { rotation, scale, mirrorUpDown: mirror_ud, mirrorLeftRight: mirror_lr };
  return new Sprite(imageFromRows(pixels), { ...options, transform });
}

/** The scripted game that the vectors' `loop_game` describes. */
class LoopGame extends TurnGame {
  slow = 0;
  steps = 0;

  protected step({ id }: Action) {
    this.steps++;
    if (id === 1) this.level.sprites[0].moveBy(1, 0);
    if (id === 3 || id === 7 || (id === 6 && this.steps === 1)) this.nextLevel();
    if (id === 4 || id === 7) this.lose();
    if (id === 5) this.win();
    if (this.steps >= ({ 2: this.slow, 6: 2 }[id] ?? 1)) this.completeAction();
  }
}

function orError(run: () => unknown) {
  try {
    return run();
  } catch (error) {
    if (error instanceof TypeError) throw error;
    return 'error';
  }
}

const runners = {
  camera({ points, ...options }) {
    const camera = new Camera(options);
    const grid = points.map(([x, y]) => camera.toGrid({ x, y })).map((cell) => cell && [cell.x, cell.y]);
    return { scale: camera.fit.scale, x_offset: camera.fit.x, y_offset: camera.fit.y, grid };
  },
  transform: (input) => rowsOf(sprite(input).image),
  collision: ({ a, b, ignore_modes }) => collides(sprite(a), sprite(b), ignore_modes),
  merge({ a, b }) {
    const merged = merge(sprite(a), sprite(b));
    return { ...merged, pixels: rowsOf(merged.image), tags: merged.tags.toSorted() };
  },
  render({ camera = {}, sprites, overlay = [] }) {
    const overlays = overlay.map((input) => ({ draw: (frame) => drawOnFrame(frame, sprite(input)) }));
    const frame = new Camera({ ...camera, letterBox: camera.letter_box, overlays }).render(
      sprites.map(sprite),
    );
    return createHash('sha256').update(frame).digest('hex');
  },
  loop({ levels, slow, actions }) {
    const markers = Array.from({ length: levels }, () => new TurnLevel([sprite({ pixels: [[1]] })]));
    const game = Object.assign(new LoopGame({ id: 'loop', levels: markers }), { slow });
    const rows = [];
    for (const id of actions) {
      game.steps = 0;
      const row = orError(() => {
        const { state, levels_completed, frame, full_reset } = game.perform({ id });
        const marker = game.level.sprites[0];
        return [
          state,
          levels_completed,
          frame.length,
          full_reset,
          game.levelIndex,
          game.score,
          game.steps,
          marker.x,
        ];
      });
      rows.push(row);
      if (row === 'error') break;
    }
    return rows;
  },
};

/** ARCEngine reports a score of 0 for a refused action, and we the true one. */
const withTrueScore = (row) => (row === 'error' ? row : row.with(1, row[vectors.columns.indexOf('score')]));

describe.each(Object.keys(runners))('%s', (kind) => {
  test.each(vectors[kind])('vector %#', (vector) => {
    const expected = kind === 'loop' ? vector.out.map(withTrueScore) : vector.out;
    expect(orError(() => runners[kind](vector.in))).toEqual(expected);
  });
});
