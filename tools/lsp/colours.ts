// Semantic tokens. A cell's type is its role. Its modifier is its pair's colour in the game, or else its role's group.
import type { SemanticTokens, SemanticTokensLegend, SemanticTokensRangeParams } from 'vscode-languageserver';
import { INKS } from '../../game/art/terrain/inks.ts';
import { tileAt } from '../../game/level/level.ts';
import { ROLES } from '../../game/level/registry.ts';
import { pairAt } from '../edit/pairs.ts';
import { rangeOfCell, type OpenMap } from './positions.ts';

export const LEGEND: SemanticTokensLegend = {
  tokenTypes: Object.keys(ROLES),
  tokenModifiers: [...new Set(Object.values(ROLES).map(({ group }) => group)), ...Object.keys(INKS)],
};

/** No more cells are coloured in one answer. For a larger map, editors ask for the rows in sight. */
const MOST_CELLS = 256 * 256;

export function semanticTokens(
  open: OpenMap,
  { range: within }: Partial<SemanticTokensRangeParams>,
): SemanticTokens | null {
  const { level, slips } = open.map;
  const rows = Array.from({ length: level.height }, (_, y) => y).filter((y) => {
    const { line } = rangeOfCell(open, y * level.width).start;
    return !within || (line >= within.start.line && line <= within.end.line);
  });
  if (rows.length * level.width > MOST_CELLS) return null;
  const unknown = new Set(
    slips.flatMap(({ kind, cells }) => (kind === 'unknown glyph' || kind === 'not a cell' ? cells : [])),
  );
  const data: number[] = [];
  let last = { line: 0, character: -1 };
  for (const y of rows) {
    for (let cell = y * level.width; cell < (y + 1) * level.width; cell++) {
      const { start, end } = rangeOfCell(open, cell);
      const isSameLine = start.line === last.line;
      // The wall that fills a short row takes no room, and the three cells of an ellipsis share theirs.
      const hasOwnText =
        end.character > start.character && !(isSameLine && start.character === last.character);
      if (!hasOwnText || unknown.has(cell)) continue;
      const { role, group } = tileAt(level, cell);
      data.push(
        start.line - last.line,
        start.character - (isSameLine ? Math.max(0, last.character) : 0),
        end.character - start.character,
        LEGEND.tokenTypes.indexOf(role),
        1 << LEGEND.tokenModifiers.indexOf(pairAt(level, cell)?.style?.ink ?? group),
      );
      last = start;
    }
  }
  return { data };
}
