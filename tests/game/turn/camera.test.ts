import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paintImage } from '../../../game/turn/image.ts';
import { Camera, Sprite } from '../../../game/turn/index.ts';

const colour = fc.integer({ min: 0, max: 15 });
const side = fc.constantFrom(1, 5, 32, 64);
const place = fc.integer({ min: -2, max: 6 });
const shot = fc.record({
  size: fc.option(fc.record({ width: side, height: side }), { freq: 2 }),
  settings: fc.record({ x: place, background: colour, letterBox: fc.constantFrom(0, 5) }),
  sprite: fc.record({ x: place, y: place, colour }),
});

test('a frame owes nothing to the frames before it, nor is it changed by those after', () => {
  const property = fc.property(fc.array(shot, { minLength: 2 }), (shots) => {
    let lastSize = { width: 5, height: 5 };
    const camera = new Camera(lastSize);
    const pairs = shots.map(({ size, settings, sprite }) => {
      if (size) camera.resize((lastSize = size));
      const sprites = [
        new Sprite(
          paintImage(2, 2, () => sprite.colour),
          sprite,
        ),
      ];
      const cameras = [Object.assign(camera, settings), new Camera({ ...lastSize, ...settings })];
      return cameras.map((one) => one.render(sprites));
    });
    for (const [frame, fresh] of pairs) expect(Buffer.compare(frame, fresh)).toBe(0);
  });
  fc.assert(property);
});
