import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { TILED_ENV } from '../support/tiled.ts';
import { generatePack, median, report, scratchFolder, timeProgram, timeWayout } from './measure.ts';

/** How many times as long tmxrasterizer takes on the exports of a pack. It draws one map each time it starts. */
function timesAsFast(count: number, tile: number, runs: number) {
  const [pack, exports] = [generatePack(count), scratchFolder()];
  timeWayout(['export', pack, '--out', exports]);
  const maps = readdirSync(exports).filter((name) => name.endsWith('.tmj'));
  const ratios = Array.from({ length: runs }, () => {
    const out = scratchFolder();
    const rasterise = (name: string) =>
      timeProgram(
        'tmxrasterizer',
        ['--tilesize', `${tile}`, '--no-smoothing', join(exports, name), join(out, `${name}.png`)],
        { env: TILED_ENV },
      );
    const theirs = maps.reduce((sum, name) => sum + rasterise(name), 0);
    return (
      theirs /
      timeWayout(['preview', pack, '--out', scratchFolder(), '--tile', `${tile}`], {
        env: { WAYOUT_CACHE_DIR: scratchFolder() },
      })
    );
  });
  return median(ratios);
}

if (which.sync('tmxrasterizer', { nothrow: true })) {
  report('previews of 100 maps at 16 px, against tmxrasterizer', timesAsFast(100, 16, 3), '× as fast', {
    atLeast: 8,
  });
  report('a preview of one map at 64 px, against tmxrasterizer', timesAsFast(1, 64, 5), '× as fast', {
    atLeast: 2,
  });
} else {
  console.log('  Not measured: tmxrasterizer, which comes with Tiled, was not found.');
}
