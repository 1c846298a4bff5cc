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

/** How many things were found, and where: as a list of cells, or for a tint as a shade for each cell of the map. */
export interface Found {
  readonly count: number;
  readonly cells: readonly number[] | Int32Array | Uint8Array;
}

export type LayerName = 'route' | 'heat' | 'required' | 'optional' | 'idle' | 'unneeded' | 'sealed';

export interface Design {
  readonly size: Size;
  readonly sentences: readonly string[];
  /** As SVG. */
  readonly graph: string;
  /** Null where it is not known. */
  readonly layers: Record<LayerName, Found | null>;
}

export function design(file: LevelFile, registry: Registry): Design {
  const level = readLevel(file.text, registry);
  const [measures, walk, idle] = [measure(level), walkOf(level), idleGatesOf(level)];
  const listed = (cells?: Cell[]): Found | null => (cells ? { count: cells.length, cells } : null);
  const tinted = (groups: readonly Iterable<Cell>[], count: number): Found => {
    const cells = new Uint8Array(level.tiles.length);
    for (const group of groups) for (const cell of group) cells[cell] = 1;
    return { count, cells };
  };
  const [unneeded, sealed] = [walk && surroundingsOf(level).unneeded, sealedRoomsOf(level)];
  return {
    size: { width: level.width, height: level.height },
    sentences: sentencesOf(level, measures),
    graph: graphSvg(level, fileDetails(file).title),
    layers: {
      route: walk && { count: walk.length - 1, cells: walk },
      heat: walk && { count: new Set(walk).size, cells: visitsOf(level) },
      required: listed(requiredOf(level)?.triggers.map(({ cell }) => cell)),
      optional: listed(measures.optionalTriggers?.map(([x, y]) => cellAt(level, x, y))),
      idle: idle ? { count: idle.length, cells: idle.flatMap(({ cells }) => cells) } : null,
      unneeded: unneeded && tinted([unneeded], unneeded.length),
      sealed: tinted(sealed, sealed.length),
    },
  };
}
