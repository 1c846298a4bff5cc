import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_SIDE } from '../../game/level/limits.ts';
import { gateChain } from '../support/gate-chain.ts';
import { CLI } from '../support/paths.ts';
import { generatePack, report, scratchFolder, timesNodeStart, timeWayout } from './measure.ts';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function peakMegabytes(path: string) {
  const { stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, CLI, 'lint', path], {
    encoding: 'utf8',
  });
  return (Number(stderr) * 1024) / 1e6;
}

const timeLint = (path: string, runs?: number) => timesNodeStart(() => timeWayout(['lint', path]), runs);

report('lint one 80×55 map', timeLint(join(generatePack(1), 'map_1.txt'), 15), '×', { atMost: 1.6 });
report('lint 1,000 such maps', timeLint(generatePack(1000)), '×', { atMost: 12 });

const gates = join(scratchFolder(), 'gates.txt');
writeFileSync(gates, gateChain(MAX_SIDE, 50_000));
for (const [name, path] of [
  ['lint one 1024×1024 map', generatePack(1, MAX_SIDE, MAX_SIDE)],
  ['lint one 1024×1024 map with 50,000 gates in a chain', gates],
]) {
  report(name, timeLint(path), '×', { atMost: 10 });
  report('  its peak memory', peakMegabytes(path), ' MB', { atMost: 300 });
}
