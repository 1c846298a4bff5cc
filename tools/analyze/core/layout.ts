// Lays out boxes in rows, and the lines between them.
import { Graph, layout } from '@dagrejs/dagre';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its middle. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Boxes by their numbers. A heavier line is kept straighter. */
export interface Line {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

/** Lines leave and enter a box at least this far from its corners. */
const INSET = 18;

/** Gives each box its place, and each line an SVG path that bends only between the rows, where no box is. */
export function layOut(
  sizes: readonly Size[],
  lines: readonly Line[],
): Size & { boxes: Box[]; paths: string[] } {
  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 28, ranksep: 50, edgesep: 14 });
  sizes.forEach((size, index) => graph.setNode(String(index), { ...size }));
  lines.forEach(({ from, to, weight }, index) =>
    graph.setEdge(String(from), String(to), { weight }, String(index)),
  );
  layout(graph);
  const boxes = sizes.map((_, index): Box => graph.node(String(index)));
  /** For the middle of each row, half its height. */
  const rows = new Map<number, number>();
  for (const { y, height } of boxes) rows.set(y, Math.max(rows.get(y) ?? 0, height / 2));

  const paths = lines.map(({ from, to }, index) => {
    const points: Pick<Box, 'x' | 'y'>[] = graph.edge(String(from), String(to), String(index)).points;
    const [upper, lower] = [boxes[from], boxes[to]].sort((a, b) => a.y - b.y);
    const passed = points
      .slice(1, -1)
      .filter(({ y }) => rows.has(y))
      .sort((a, b) => a.y - b.y);
    // The further aside a line is bound, the nearer to that corner it leaves, so lines fan out without crossing.
    const port = ({ x, y, width }: Box, towards: number): { x: number; y: number } => ({
      x: x + (width / 2 - INSET) * Math.tanh((towards - x) / (1.5 * width)),
      y,
    });
    const stops = [port(upper, (passed[0] ?? lower).x), ...passed, port(lower, (passed.at(-1) ?? upper).x)];
    const bends = stops.slice(1).map(({ x, y }, nth) => {
      const last = stops[nth];
      const [top, bottom] = [last.y + rows.get(last.y)!, y - rows.get(y)!];
      const middle = (top + bottom) / 2;
      return `V${top}C${[last.x, middle, x, middle, x, bottom].map(Math.round).join(' ')}`;
    });
    return `M${Math.round(stops[0].x)} ${upper.y}${bends.join('')}V${lower.y}`;
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, boxes, paths };
}
