import { generatePack, report, scratchFolder, timesNodeStart, timeWayout } from './measure.ts';

const pack = generatePack(100);

/** `--require-replay` makes a loss fail the benchmark. */
const solve = (cache: string) =>
  timeWayout(['solve', pack, '--hero', 'wizard', '--require-replay', '--out', scratchFolder()], {
    env: { WAYOUT_CACHE_DIR: cache },
  });

const cold = timesNodeStart(() => solve(scratchFolder()), 3);
report('solving and verifying 100 maps of 80×55 with one hero', cold, '×', { atMost: 100 });

const cache = scratchFolder();
solve(cache);
const warm = timesNodeStart(() => solve(cache), 3);
report('the same from the cache, as a share of that', (100 * warm) / cold, '%', { atMost: 50 });
