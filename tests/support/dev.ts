import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { CLI } from './paths.ts';

/** Runs `wayout dev` in a folder until the test ends, and gives the address that it prints. */
export async function startDev(cwd: string, port = 0, { bin = CLI, env = {} } = {}) {
  const child = spawn(process.execPath, [bin, 'dev', '--port', String(port)], {
    cwd,
    env: { ...process.env, NO_COLOR: '1', ...env },
  });
  onTestFinished(() => void child.kill());
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) =>
      /http:\S+\/(?=\s)/.exec((output += text))?.forEach((found) => resolve(found)),
    );
    child.on('exit', () => reject(new Error(output)));
  });
  return { url, child };
}
