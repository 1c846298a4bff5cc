import type { Cell } from '../level.ts';
import type { Registry } from '../registry.ts';
import type { Row } from './rows.ts';

/** A faulty map's rows, as the checks of its text share them. */
export interface Reading {
  readonly source: string;
  readonly registry: Registry;
  readonly rows: readonly Row[];
  /** The longest row's. */
  readonly width: number;
  /** What most rows measure. */
  readonly usualWidth: number;
  /** Whether the map is drawn with another game's glyphs. */
  readonly foreign: boolean;
}

export function cellsOfRow({ width }: Reading, y: number, from: number, to: number): Cell[] {
  return Array.from({ length: to - from }, (_, index) => y * width + from + index);
}
