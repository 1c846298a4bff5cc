import type { Measures } from './analysis.ts';
import { ink, sheet, shortened, text } from './svg.ts';

export type ChartRow = Pick<Measures, 'moves' | 'pushes' | 'exact' | 'depth' | 'danger'> & {
  readonly title: string;
};

const COLUMNS = [
  { field: 'moves', heading: 'Length, in moves', colour: 'B' },
  { field: 'pushes', heading: 'Pushes', colour: 'O' },
  { field: 'depth', heading: 'Depth', colour: 'y' },
  { field: 'danger', heading: 'Danger', colour: 'R' },
] as const;

const [TOP, ROW, NAMES, COLUMN, LONGEST_BAR] = [84, 26, 250, 230, 170];

/** A row for each level, in order, so that the shape of a campaign shows. */
export function chartSvg(rows: readonly ChartRow[]): string {
  const columns = COLUMNS.filter(
    ({ field }) => field !== 'pushes' || rows.some(({ pushes }) => pushes !== null),
  );
  const width = NAMES + columns.length * COLUMN;
  const names = rows.map(({ title }, index) => {
    const y = TOP + index * ROW;
    const stripe = `<rect x="12" y="${y}" width="${width - 24}" height="${ROW}" rx="4" fill="${ink('K')}"/>`;
    const number = text(46, y + 18, String(index + 1), `text-anchor="end" fill="${ink('S')}"`);
    return (index % 2 ? '' : stripe) + number + text(56, y + 18, shortened(title, 24));
  });
  const bars = columns.flatMap(({ field, heading, colour }, column) => {
    const x = NAMES + column * COLUMN;
    const most = rows.reduce((greatest, row) => Math.max(greatest, row[field] ?? 0), 1);
    return [
      text(x, TOP - 10, heading, `font-weight="bold" fill="${ink(colour)}"`),
      ...rows.map((row, index) => {
        const [y, value] = [TOP + index * ROW, row[field]];
        const length = Math.round(((value ?? 0) / most) * LONGEST_BAR);
        const isBound = !row.exact && (field === 'moves' || field === 'pushes');
        const label = value === null ? '–' : `${isBound ? '≤ ' : ''}${value}`;
        return `<rect x="${x}" y="${y + 6}" width="${length}" height="14" rx="3" fill="${ink(colour)}"/>${text(x + length + (length ? 6 : 0), y + 18, label)}`;
      }),
    ];
  });
  return sheet(width, TOP + rows.length * ROW + 20, 'The levels in order', [...names, ...bars]);
}
