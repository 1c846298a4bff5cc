import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manyTriggers } from '../support/many-triggers.ts';
import { generatePack, report, scratchFolder, timesNodeStart, timeWayout } from './measure.ts';

const timeAnalyze = (path: string) =>
  timesNodeStart(() => timeWayout(['analyze', path, '--format', 'json']), 3);

report('analyze 100 maps of 80×55', timeAnalyze(generatePack(100)), '×', { atMost: 40 });

const maze = join(scratchFolder(), 'maze.txt');
writeFileSync(maze, manyTriggers('maze', 16));
report('analyze a maze with 16 levers in any order', timeAnalyze(maze), '×', { atMost: 40 });
