// What the Design panel shows, as plain data. It runs in the worker.
import type { Size } from '../../../game/art/bitmap.ts';
import { cellAt, type Cell } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import type { Registry } from '../../../game/level/registry.ts';
import { idleGatesOf, requiredOf } from '../../../game/proof/required.ts';
import { sealedRoomsOf } from '../../../game/proof/sealed.ts';
import { measure } from '../../../tools/analyze/core/analysis.ts';
import { graphSvg } from '../../../tools/analyze/core/graph.ts';
import { sentencesOf } from '../../../tools/analyze/core/sentences.ts';
import { surroundingsOf, visitsOf, walkOf } from '../../../tools/analyze/core/walk.ts';
import { fileDetails, type LevelFile } from '../../../tools/edit/level-file.ts';

/** Some cells, and how many things they make. */
export interface Found {
  readonly count: number;
  readonly cells: Int32Array;
}

export type LayerName = 'route' | 'heat' | 'required' | 'optional' | 'idle' | 'unneeded' | 'sealed';

export interface Design {
  readonly size: Size;
  readonly sentences: readonly string[];
  /** As SVG. */
  readonly graph: string;
  /** For each cell, how often the route comes to it. */
  readonly visits: Int32Array;
  /** Null where it is not known. */
  readonly layers: Record<LayerName, Found | null>;
}

function cellsFound(cells: ArrayLike<Cell>, count = cells.length): Found {
  return { count, cells: Int32Array.from(cells) };
}

function groupsFound(groups: readonly ArrayLike<Cell>[]): Found {
  const cells = groups.flatMap((group) => Array.from(group));
  return cellsFound(cells, groups.length);
}

export function design(file: LevelFile, { registry }: { registry: Registry }): Design {
  const level = readLevel(file.text, registry);
  const measures = measure(level);
  const [walk, visits, idle] = [walkOf(level), visitsOf(level), idleGatesOf(level)];
  const required = requiredOf(level)?.triggers.map(({ cell }) => cell);
  const optional = measures.optionalTriggers?.map(([x, y]) => cellAt(level, x, y));
  return {
    size: { width: level.width, height: level.height },
    sentences: sentencesOf(level, measures),
    graph: graphSvg(level, fileDetails(file).title),
    visits,
    layers: {
      route: walk && cellsFound(walk, walk.length - 1),
      heat: walk && cellsFound([...new Set(walk)]),
      required: required ? cellsFound(required) : null,
      optional: optional ? cellsFound(optional) : null,
      idle: idle ? groupsFound(idle.map(({ cells }) => cells)) : null,
      unneeded: walk && cellsFound(surroundingsOf(level).unneeded),
      sealed: groupsFound(sealedRoomsOf(level)),
    },
  };
}
