import { groupedBy } from '../../../game/level/collections.ts';
import { byNumber, NO_CELL, sideOf, SIDES, tileAt, type Cell } from '../../../game/level/level.ts';
import { ROLES } from '../../../game/level/registry.ts';
import type { ParsedMap } from '../../../game/level/source.ts';
import { FIRST_CIRCUIT, wiringOf, type Circuit } from '../../../game/level/wiring.ts';
import { firstNamed, listed, plural } from '../../../game/level/words.ts';
import type { Step } from '../../../game/proof/proof.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import type { Facts } from '../../lint/facts.ts';
import { bothPlacesOf, nameOf } from '../../lint/level-rule.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { colors, safe } from '../output.ts';

const MOST_LINES = 50;
const MOST_NAMES = 8;

/** "the lever at 2:3 or the lever at 4:5", or "9 levers" where there are too many to name. */
function namesOf(map: ParsedMap, cells: readonly Cell[], conjunction: string): string {
  if (cells.length === 0) return 'nothing';
  const name = (cell: Cell): string => nameOf(map, cell);
  if (cells.length <= MOST_NAMES) return listed(cells.map(name), conjunction);
  const kinds = groupedBy(cells, (cell) => tileAt(map.level, cell).name);
  const counts = Array.from(kinds, ([kind, { length }]) => plural(length, kind));
  return `${conjunction === 'or' ? 'any of ' : ''}${listed(counts)}`;
}

function gatesOf(map: ParsedMap, { panels }: Circuit): string {
  const firstCells = panels.map(({ cells }) => cells[0]);
  return namesOf(map, firstCells, 'and');
}

function describeCircuit(map: ParsedMap, circuit: Circuit): string {
  const { triggers, panels } = circuit;
  const { pair } = triggers.at(0) ?? panels[0];
  const cells = triggers.map(({ cell }) => cell);
  const openers = namesOf(map, cells, triggers.every(({ role }) => role === 'socket') ? 'and' : 'or');
  return `${openers} opens ${gatesOf(map, circuit)} (${pair ? `pair ${pair}` : 'by reading order'})`;
}

function describeSwitches(map: ParsedMap): string[] {
  const shutters = byNumber(map.level, 'shutter');
  return [...byNumber(map.level, 'switch')].map(
    ([pair, cells]) =>
      `${namesOf(map, cells, 'or')} flips ${namesOf(map, shutters.get(pair) ?? [], 'and')} (${pair ? `pair ${pair}` : 'no number'})`,
  );
}

function describeStep(map: ParsedMap, { kind, cell, from }: Step): string {
  if (kind === 'block')
    return `push the block at ${bothPlacesOf(map, cell)} ${SIDES[sideOf(map.level, from, cell)]}`;
  if (kind === 'one-way') return `cross the one-way at ${bothPlacesOf(map, cell)}`;
  const { triggerAt, circuits } = wiringOf(map.level);
  const trigger = triggerAt.get(cell);
  return `${ROLES[kind].verb} ${nameOf(map, cell)}${trigger ? `, which opens ${gatesOf(map, circuits[trigger.circuit])}` : ''}`;
}

/** What a map means, with each place as line:column in its file, and as row and column where those differ. */
export function formatMeaning({ file, details }: LevelEntry, map: ParsedMap, facts: Facts): string {
  const { level } = map;
  const place = (cell: Cell): string => (cell === NO_CELL ? 'none' : bothPlacesOf(map, cell));
  const circuits = wiringOf(level).circuits.slice(FIRST_CIRCUIT);
  const wiring = [
    ...firstNamed(circuits, MOST_LINES, (circuit) => describeCircuit(map, circuit)),
    ...describeSwitches(map),
  ];
  const { arena, bossName, beatable } = facts;
  const boss = arena
    ? `${bossName} at ${place(level.boss)}, in a ${arena[2]}×${arena[3]} arena from ${place(arena[1] * level.width + arena[0])}`
    : 'none';
  const { steps } = solutionOf(level);
  const rows: [string, string[]][] = [
    ['level', [`${details.title} (${details.id}), ${details.theme} theme`]],
    ['size', [`${level.width}×${level.height}`]],
    ['start', [place(level.start)]],
    ['exit', [place(level.exit)]],
    ['key', [place(level.key)]],
    ['boss', [boss]],
    ['wiring', wiring.length > 0 ? wiring : ['none']],
    ['hints', (details.hints ?? []).map((hint, index) => `${index + 1}. ${hint}`)],
    ['hides', details.hide ? [details.hide.join(', ')] : []],
    ['beatable', [beatable ? 'yes' : `${beatable === null ? 'unknown' : 'no'}; "wayout lint" says why`]],
    ['solution', firstNamed(steps, MOST_LINES, (step, index) => `${index + 1}. ${describeStep(map, step)}`)],
  ];
  const lines = rows.flatMap(([label, values]) =>
    values.map((value, index) => `  ${colors.dim((index ? '' : label).padEnd(9))} ${safe(value)}`),
  );
  return [colors.bold(safe(file)), ...lines].join('\n');
}
