import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Background } from '../../../site/editor/checks/background.ts';

const file = (text) => ({ name: '', sidecar: {}, text });

let workers;

class HeldWorker {
  asked = [];
  ended = false;
  onmessage;
  onerror;
  constructor() {
    workers.push(this);
  }
  postMessage = ({ input }) => this.asked.push(input.text);
  terminate = () => (this.ended = true);
  say = (data) => this.onmessage({ data });
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers();
  vi.stubGlobal('Worker', HeldWorker);
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

function lintInTurn(...texts) {
  const background = new Background({ registry: { desktop: false, tiles: [] } });
  const answers = [];
  for (const text of texts) {
    background.run('lint', file(text), (answer) => answers.push([text, answer]));
    if (text === texts[0]) workers[0].say('ready');
  }
  return { background, answers };
}

it('drops a stale answer, and never starts a job that is stale already', () => {
  const { answers } = lintInTurn('a', 'b', 'c');
  workers[0].say('of a');
  workers[0].say('of c');
  vi.runAllTimers();
  expect(workers.map(({ asked }) => asked)).toEqual([['a', 'c']]);
  expect(answers).toEqual([['c', 'of c']]);
});

it('ends a stale job that goes on for long', () => {
  const { answers } = lintInTurn('a', 'b');
  vi.runAllTimers();
  workers[1].say('ready');
  workers[0].say('of a');
  workers[1].say('of b');
  expect(workers[0].ended).toBe(true);
  expect(answers).toEqual([['b', 'of b']]);
});

it('keeps its worker when no other can be loaded', () => {
  const { background, answers } = lintInTurn('a', 'b');
  vi.runAllTimers();
  workers[1].onerror();
  workers[0].say('of a');
  workers[0].say('of b');
  expect([background.failed.value, answers]).toEqual([false, [['b', 'of b']]]);
});

it('says that a job threw, and goes on with the next', () => {
  const { background, answers } = lintInTurn('a');
  workers[0].onerror();
  expect(background.failed.value).toBe(true);
  background.run('lint', file('b'), (answer) => answers.push(answer));
  workers[0].say('of b');
  expect([background.failed.value, answers]).toEqual([false, ['of b']]);
});
