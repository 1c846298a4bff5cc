import { cssColour } from '../../game/art/bitmap.ts';
import { FRAME_PALETTE, frameRows } from '../../game/turn/index.ts';
import type { ExampleGame } from '../../game/turn-games/index.ts';

/** A game's last level as SVG paths, one for each colour. */
export function posterPaths(example: ExampleGame): { fill: string; d: string }[] {
  const game = example.create();
  game.enterLevel(game.levelNames.length - 1);
  const paths = new Map<number, string>();
  frameRows(game.render()).forEach((row, y) => {
    for (let [start, x] = [0, 1]; x <= row.length; x++) {
      if (row[x] === row[start]) continue;
      paths.set(row[start], `${paths.get(row[start]) ?? ''}M${start} ${y}H${x}v1H${start}z`);
      start = x;
    }
  });
  return [...paths].map(([colour, d]) => ({ fill: cssColour(FRAME_PALETTE[colour]), d }));
}
