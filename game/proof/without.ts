// Tries a map in which nothing ever shuts without each of its triggers and gates.
import type { Level } from '../level/level.ts';
import { placesToReach } from '../level/rules.ts';
import { wiringOf } from '../level/wiring.ts';
import { partsOf } from './areas.ts';

/** The budget of one level, in signals sent. It has room for a chain of 150,000 gates. */
const WORK = 60_000_000;

/** What leaving one thing out costs the hero. */
export type Loss = 'nothing' | 'floor' | 'the level';

/** A node comes alive when it has all three. Only gates wait to be opened, and only what is being tried to be allowed. */
const [TOUCHED, OPENED, ALLOWED, ALIVE] = [1, 2, 4, 7];

/**
 * All that the hero can get to, which grows as more is allowed and can be taken back. Its nodes are the parts of
 * the map, then the triggers, and then the circuits.
 */
class Growth {
  work = 0;
  /** How many parts are alive, and how many of those hold a goal or the exit. */
  tally = { parts: 0, goals: 0 };
  private readonly level: Level;
  private readonly goals: ReadonlySet<number>;
  private readonly signals: Uint8Array;
  /** Each signal that was new, as 8 × node + signal. It is also the queue. */
  private readonly trail: Int32Array;
  private size = 0;

  constructor(level: Level, tried: readonly number[]) {
    const { panels, triggers, circuits } = wiringOf(level);
    const { count, partAt } = partsOf(level);
    this.level = level;
    this.goals = new Set(placesToReach(level).map((cell) => partAt[cell]));
    this.signals = new Uint8Array(count + triggers.length + circuits.length)
      .fill(OPENED | ALLOWED)
      .fill(ALLOWED, 0, panels.length);
    this.trail = new Int32Array(this.signals.length + panels.length + tried.length);
    for (const node of tried) this.signals[node] &= ~ALLOWED;
    this.spread([partAt[level.start]], TOUCHED);
  }

  /** Allows some nodes for as long as `look` runs. */
  allowing(nodes: readonly number[], look: () => void): void {
    const { size, tally, trail, signals } = this;
    this.tally = { ...tally };
    this.spread(nodes, ALLOWED);
    look();
    while (this.size > size) {
      const entry = trail[--this.size];
      signals[entry >> 3] &= ~(entry & ALIVE);
    }
    this.tally = tally;
  }

  private spread(nodes: readonly number[], first: number): void {
    const { triggers, circuits } = wiringOf(this.level);
    const { count, partAt, touching, firing } = partsOf(this.level);
    const firstCircuit = count + triggers.length;
    const woken: number[] = [];
    const send = (node: number, signal: number): void => {
      this.work++;
      if (this.signals[node] & signal) return;
      this.trail[this.size++] = 8 * node + signal;
      if ((this.signals[node] |= signal) === ALIVE) woken.push(node);
    };
    for (const node of nodes) send(node, first);
    for (let node = woken.pop(); node !== undefined; node = woken.pop()) {
      if (node >= firstCircuit) {
        for (const { cells } of circuits[node - firstCircuit].panels) send(partAt[cells[0]], OPENED);
      } else if (node >= count) {
        send(firstCircuit + triggers[node - count].circuit, TOUCHED);
      } else {
        this.tally.parts++;
        if (this.goals.has(node)) this.tally.goals++;
        for (const part of touching.of(node)) send(part, TOUCHED);
        for (const trigger of firing.of(node)) send(count + trigger, TOUCHED);
      }
    }
  }
}

/**
 * What a beatable level loses without each of some gates and triggers, given by their places in the wiring. It
 * allows one half while it tries the other, and so on down, so that most of the map is not gone through again for
 * each. Null if the budget runs out.
 */
export function lossesWithout(
  level: Level,
  gates: readonly number[],
  triggers: readonly number[],
): Record<'gates' | 'triggers', Loss[]> | null {
  const tried = gates.concat(triggers.map((trigger) => partsOf(level).count + trigger));
  const growth = new Growth(level, tried);
  let whole = growth.tally;
  growth.allowing(tried, () => (whole = growth.tally));
  const losses: Loss[] = [];
  const tryEach = (nodes: readonly number[]): void => {
    if (nodes.length === 0 || growth.work > WORK) return;
    if (nodes.length > 1) {
      const [first, second] = [nodes.slice(0, nodes.length >> 1), nodes.slice(nodes.length >> 1)];
      growth.allowing(second, () => tryEach(first));
      return growth.allowing(first, () => tryEach(second));
    }
    const { parts, goals } = growth.tally;
    // A gate's own cells are no loss.
    losses.push(goals < whole.goals ? 'the level' : parts + 1 < whole.parts ? 'floor' : 'nothing');
  };
  tryEach(tried);
  if (losses.length < tried.length) return null;
  return { gates: losses.slice(0, gates.length), triggers: losses.slice(gates.length) };
}
