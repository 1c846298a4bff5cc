// What a program can see of a built wayout. `record.ts` asks a release, and the tests ask this checkout.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const PINNED = fileURLToPath(new URL('778cdc2', import.meta.url));

export const pinnedText = (name: string) => readFileSync(join(PINNED, name), 'utf8');
export const pinned = (name: string) => JSON.parse(pinnedText(`${name}.json`));

export const JSON_COMMANDS = [
  'lint levels',
  'lint broken',
  'lint roguelike/levels',
  'inspect levels',
  'inspect roguelike/levels',
  'solve levels/switchback.txt',
  'replay levels/switchback.txt replays/switchback.elf.replay.json',
  'diff broken/hole_in_wall.txt broken/p_top_left.txt',
];

export const AGENT_GAMES = [
  'levels/switchback.txt',
  'levels/slag_throne.txt --hero elf',
  'levels/cold_storage.txt --hero penguin',
  'roguelike/levels',
  '--game maze',
  '--game merge',
  '--game complex-maze',
  '--game merge-detach',
];

export const PREVIEWS = {
  plain: 'levels/switchback.txt levels/cold_storage.txt levels/slag_throne.txt levels/custom/toad_hall.txt',
  thumbnail: 'levels/custom/north_gate.txt --thumbnail 160x100',
  large: 'levels/custom/counterweights.txt --tile 32',
  roguelike: 'roguelike/levels/boneyard.txt',
};

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** `root` is a checkout or an installed package, already built. */
export function observe(root: string) {
  const run = (line: string, more: string[] = [], input?: string) =>
    spawnSync(process.execPath, [join(root, 'dist/wayout.js'), ...line.split(' '), ...more], {
      cwd: PINNED,
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
      env: { ...process.env, NO_COLOR: '1', GITHUB_REPOSITORY: undefined },
    });
  const api = () => import(/* @vite-ignore */ pathToFileURL(join(root, 'dist/api.mjs')).href);

  return {
    run,
    json(line: string) {
      const { status, stdout } = run(`${line} --format json`);
      return { status, output: JSON.parse(stdout) };
    },
    flags: (command: string) => [
      ...new Set(run(`${command} --help`).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm)),
    ],
    /** The first answer whole, and a hash of the frames and state of each. */
    agent(game: string, actions: string) {
      const requests = [...actions].map((id) => JSON.stringify({ id: Number(id), data: { x: 10, y: 61 } }));
      const lines = run(`agent ${game}`, [], requests.join('\n')).stdout.trim().split('\n');
      const answers = lines.map((line) => JSON.parse(line));
      return {
        first: { ...answers[0], frame: answers[0].frame?.length },
        hashes: answers.map(({ frame, state }) => sha256(JSON.stringify([frame, state]))).join(' '),
      };
    },
    async exports() {
      const wayout = await api();
      const level = wayout.parse(pinnedText('levels/slag_throne.txt'));
      const game = wayout.simulate(level, { hero: 'elf', seed: 7 });
      const events = Array.from({ length: 90 }, () => game.step(wayout.INPUT.right | wayout.INPUT.shoot));
      const seen = {
        kinds: Object.fromEntries(Object.entries(wayout).map(([name, value]) => [name, typeof value])),
        INPUT: wayout.INPUT,
        level: { ...level, token: level.tokenAt(0, 0) },
        proof: wayout.prove(level),
        lint: wayout.lint(pinnedText('broken/no_x.txt')),
        events: events.flat(),
        state: game.state(),
        replay: game.replay(),
        schemas: Object.fromEntries(
          readdirSync(join(root, 'schema')).flatMap((name) => (name.endsWith('.json') ? [[name, true]] : [])),
        ),
      };
      return JSON.parse(JSON.stringify(seen));
    },
  };
}
