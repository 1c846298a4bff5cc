// Plays a maze from its frames alone: finds the blue player and the green exit, and walks the shortest way.
// Run it as: node examples/agent.mjs npx wayout agent --game maze
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [BLACK, BLUE, GREEN] = [5, 9, 14];
const MOVES = { 1: [0, -1], 2: [0, 1], 3: [-1, 0], 4: [1, 0] };

const [program, ...args] = process.argv.slice(2);
const game = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
const answers = createInterface({ input: game.stdout })[Symbol.asyncIterator]();

async function send(id) {
  game.stdin.write(`${JSON.stringify({ id })}\n`);
  return JSON.parse((await answers.next()).value);
}

function firstStepToExit(frame) {
  const top = frame.findIndex((row) => row.includes(BLUE));
  const cellSize = frame[top].filter((colour) => colour === BLUE).length;
  const queue = [{ x: frame[top].indexOf(BLUE), y: top }];
  const seen = new Set();
  for (const from of queue) {
    for (const [id, [dx, dy]] of Object.entries(MOVES)) {
      const to = { x: from.x + dx * cellSize, y: from.y + dy * cellSize, first: from.first ?? Number(id) };
      const colour = frame[to.y]?.[to.x];
      if (colour === GREEN) return to.first;
      if (colour === BLACK && !seen.has(`${to.x},${to.y}`)) queue.push(to);
      seen.add(`${to.x},${to.y}`);
    }
  }
  throw new Error('No way to the exit can be seen.');
}

let answer = await send(0);
let actions = 0;
for (; answer.state === 'NOT_FINISHED'; actions++) answer = await send(firstStepToExit(answer.frame.at(-1)));
console.log(
  `${answer.state}: ${answer.levels_completed} of ${answer.win_levels} levels in ${actions} actions`,
);
game.stdin.end();
