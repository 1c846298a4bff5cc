import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateMap } from '../support/maps.ts';
import { CLI } from '../support/paths.ts';

const scratch = mkdtempSync(join(tmpdir(), 'wayout-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder, removed when the benchmark ends. */
export const scratchFolder = () => mkdtempSync(join(scratch, 'run-'));

/** A pack of generated maps, all different: `map_1.txt` and on. */
export function generatePack(count: number, width = 80, height = 55) {
  const folder = scratchFolder();
  for (let seed = 1; seed <= count; seed++) {
    writeFileSync(join(folder, `map_${seed}.txt`), generateMap(width, height, seed));
  }
  return folder;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The milliseconds that a program takes. It must succeed, so that a failure cannot pass for speed. */
export function timeProgram(
  program: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (status !== 0)
    throw new Error(`${program} ${args.join(' ')} failed: ${error ?? stderr + stdout.slice(0, 2000)}`);
  return performance.now() - started;
}

export function timeWayout(args: string[], options?: Parameters<typeof timeProgram>[2]) {
  return timeProgram(process.execPath, [CLI, ...args], options);
}

/** A program that is run with `env` notes its peak memory as it ends. */
export function memoryProbe() {
  const work = scratchFolder();
  const [peak, probe] = ['peak', 'probe.mjs'].map((name) => join(work, name));
  writeFileSync(
    probe,
    `import { writeFileSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
    if (isMainThread) process.on('exit', () => writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  );
  return {
    env: { NODE_OPTIONS: `--import=${pathToFileURL(probe)}` },
    megabytes: () => (Number(readFileSync(peak, 'utf8')) * 1024) / 1e6,
  };
}

/** A task's median time as a multiple of `node -e 0`. The two alternate, so that both meet the same load. */
export function timesNodeStart(task: () => number, runs = 5) {
  const starts: number[] = [];
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    for (let extra = 0; extra < 3; extra++) starts.push(timeProgram(process.execPath, ['-e', '0']));
    times.push(task());
  }
  return median(times) / median(starts);
}

/** How often something happens in a second. `batch` does some of it and returns how many. */
export function perSecond(batch: () => number) {
  const rates = Array.from({ length: 7 }, () => {
    const started = performance.now();
    let count = 0;
    while (performance.now() - started < 200) count += batch();
    return (count * 1000) / (performance.now() - started);
  });
  return median(rates);
}

/** Prints a figure beside its target. */
export function report(
  name: string,
  value: number,
  unit: string,
  target: { atMost: number } | { atLeast: number },
) {
  const show = (number: number) => `${number.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit}`;
  const [met, wanted] =
    'atMost' in target
      ? [value <= target.atMost, `≤ ${show(target.atMost)}`]
      : [value >= target.atLeast, `≥ ${show(target.atLeast)}`];
  console.log(
    `  ${name.padEnd(62)}${show(value).padStart(14)}   ${wanted.padEnd(14)}${met ? 'met' : 'MISSED'}`,
  );
}
