import { NO_CELL, type Cell } from '../../../game/level/level.ts';
import { prove, type Step } from '../../../game/proof/proof.ts';
import { placeOf, type ParsedMap } from '../../../game/level/source.ts';
import { FIRST_CIRCUIT, wiringOf, type Circuit } from '../../../game/level/wiring.ts';
import { listed } from '../../../game/level/words.ts';
import type { Facts } from '../../lint/facts.ts';
import { nameOf } from '../../lint/level-rule.ts';
import type { LevelEntry } from '../../pack/pack.ts';
import { colors, safe } from '../output.ts';

const MOST_LINES = 50;
const MOST_NAMES = 8;

const VERBS: Record<Step['kind'], string> = {
  lever: 'pull',
  plate: 'stand on',
  key: 'take',
  boss: 'defeat',
  exit: 'leave by',
};

function some<T>(items: readonly T[], most: number, describe: (item: T, index: number) => string): string[] {
  const rest = items.length > most ? [`${items.length - most} more`] : [];
  return [...items.slice(0, most).map(describe), ...rest];
}

function describeCircuit(map: ParsedMap, { triggers, panels }: Circuit): string {
  const names = (cells: Cell[], conjunction: string): string =>
    listed(
      some(cells, MOST_NAMES, (cell) => nameOf(map, cell)),
      conjunction,
    ) || 'nothing';
  const { pair } = triggers.at(0) ?? panels[0];
  const openers = names(
    triggers.map(({ cell }) => cell),
    'or',
  );
  const gates = names(
    panels.map(({ cells }) => cells[0]),
    'and',
  );
  return `${openers} opens ${gates} (${pair ? `pair ${pair}` : 'by reading order'})`;
}

/** What a map means, with each place as line:column in its file. */
export function formatMeaning({ file, details }: LevelEntry, map: ParsedMap, facts: Facts): string {
  const { level } = map;
  const place = (cell: Cell): string => (cell === NO_CELL ? 'none' : placeOf(map, cell));
  const circuits = wiringOf(level).circuits.slice(FIRST_CIRCUIT);
  const { arena, bossName, beatable } = facts;
  const boss = arena
    ? `${bossName} at ${place(level.boss)}, in a ${arena[2]}×${arena[3]} arena from ${place(arena[1] * level.width + arena[0])}`
    : 'none';
  const steps = some(
    prove(level).steps,
    MOST_LINES,
    ({ kind, cell }, index) => `${index + 1}. ${VERBS[kind]} ${nameOf(map, cell)}`,
  );
  const rows: [string, string[]][] = [
    ['level', [`${details.title} (${details.id}), ${details.theme} theme`]],
    ['size', [`${level.width}×${level.height}`]],
    ['start', [place(level.start)]],
    ['exit', [place(level.exit)]],
    ['key', [place(level.key)]],
    ['boss', [boss]],
    [
      'wiring',
      circuits.length > 0 ? some(circuits, MOST_LINES, (circuit) => describeCircuit(map, circuit)) : ['none'],
    ],
    ['beatable', [beatable ? 'yes' : 'no; "wayout lint" says why']],
    ['solution', steps],
  ];
  const lines = rows.flatMap(([label, values]) =>
    values.map((value, index) => `  ${colors.dim((index ? '' : label).padEnd(9))} ${safe(value)}`),
  );
  return [colors.bold(safe(file)), ...lines].join('\n');
}
