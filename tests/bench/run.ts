// `npm run bench` runs every <topic>.bench.ts here; `npm run bench -- lint sim` runs those two.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { median, timeProgram } from './measure.ts';

const SUFFIX = '.bench.ts';
const topics = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : topics;

if (chosen.some((topic) => !topics.includes(topic))) {
  console.error(`The topics are: ${topics.join(', ')}`);
  process.exit(2);
}

// Node parses these at every start, which would triple the yardstick and flatter every ratio. Only npm needs them.
process.env.CERTIFICATES_FOR_NPM = process.env.NODE_EXTRA_CA_CERTS ?? '';
delete process.env.NODE_EXTRA_CA_CERTS;

const nodeStart = median(Array.from({ length: 11 }, () => timeProgram(process.execPath, ['-e', '0'])));
console.log(
  `Node ${process.version} on ${cpus().length} × ${cpus()[0].model}; node -e 0 takes ${nodeStart.toFixed(0)} ms`,
);
for (const topic of chosen) {
  console.log(`\n${topic}`);
  await import(`./${topic}${SUFFIX}`);
}
