import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../support/paths.ts';
import { generateSokoban, hasMicroban, MICROBAN, MICROBAN_PUSHES } from '../support/sokoban.ts';
import { report, scratchFolder, timeWayout } from './measure.ts';

const generated = join(scratchFolder(), 'generated.xsb');
const boards = Array.from({ length: 155 }, (_, index) =>
  generateSokoban(8 + (index % 4), 3 + (index % 4), index + 1, 2000),
);
writeFileSync(generated, boards.join('\n\n'));

const pack = scratchFolder();
timeWayout(['import', hasMicroban ? MICROBAN : generated, '--out', pack]);
const started = performance.now();
const env = { ...process.env, WAYOUT_CACHE_DIR: scratchFolder() };
const output = execFileSync(process.execPath, [CLI, 'analyze', pack, '--format', 'json'], {
  env,
  maxBuffer: 1 << 28,
});
const seconds = (performance.now() - started) / 1000;

const { levels } = JSON.parse(String(output));
const known = hasMicroban ? JSON.parse(readFileSync(MICROBAN_PUSHES, 'utf8')) : {};
const isWrong = ({ beatable, exact, pushes }, index: number) =>
  beatable === false || (exact && pushes !== (known[index + 1] ?? pushes));
const name = hasMicroban ? 'Microban' : 'generated rooms';
report(`${name}: of 155, solved with the fewest pushes`, levels.filter(({ exact }) => exact).length, '', {
  atLeast: 148,
});
report('wrong counts or verdicts', levels.filter(isWrong).length, '', { atMost: 0 });
report('analyze of them all', seconds, ' s', { atMost: 30 });
