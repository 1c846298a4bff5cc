import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manyTriggers } from '../support/many-triggers.ts';
import { generatePack, memoryProbe, report, scratchFolder, timesNodeStart, timeWayout } from './measure.ts';

const timeAnalyze = (path: string) =>
  timesNodeStart(() => timeWayout(['analyze', path, '--format', 'json']), 3);

report('analyze 100 maps of 80×55', timeAnalyze(generatePack(100)), '×', { atMost: 40 });

const maze = join(scratchFolder(), 'maze.txt');
writeFileSync(maze, manyTriggers('maze', 16));
report('analyze a maze with 16 levers in any order', timeAnalyze(maze), '×', { atMost: 40 });

const [levers, probe] = [join(scratchFolder(), 'levers.txt'), memoryProbe()];
writeFileSync(levers, `P${'L'.repeat(1024 * 1024 - 2)}X`.replace(/.{1024}/g, '$&\n'));
for (const format of ['pretty', 'json']) {
  timeWayout(['analyze', levers, '--format', format], probe);
  report(`peak memory for 1024×1024 levers, as ${format}`, probe.megabytes(), ' MB', { atMost: 500 });
}
