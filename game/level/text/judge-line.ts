// Whether one line is a row or text. In doubt it is never called certain text, which a fix would delete.
import type { Registry, Tile } from '../registry.ts';
import type { TrimmedLine } from './margins.ts';
import { bestReading, type Row } from './rows.ts';
import { isMostlyTerrain, type Traits } from './traits.ts';

/** `filler` is a spreadsheet's empty row or `sep=` line. `doubtful` is read as text, but could be a row. */
export type Kind = 'row' | 'text' | 'doubtful' | 'filler';

export interface Candidate extends TrimmedLine {
  readonly traits: Traits;
  readonly readings: readonly Row[];
}

const HORIZONTAL_RULE = /^[-=_*~]+$/;
/** A longer title shows itself as a word. */
const LONGEST_GLYPH_TITLE = 6;

export function fits({ readings }: Candidate, width: number): boolean {
  return bestReading(readings, width).count === width;
}

export function isSurelyRow({ traits, readings }: Candidate): boolean {
  if (traits.marked || traits.ruler) return false;
  if (readings[0].style === 'sheet' && traits.opensLikeRow) return true;
  // A few characters prove nothing if one of them is no glyph, as in "v1.0".
  const isScrap = traits.total < 5 && traits.known < traits.total && traits.terrain < traits.total;
  return isMostlyTerrain(traits) && (traits.framed || !(traits.prose || isScrap));
}

/** Without walls or floors to go by, any line of valid cells will do. */
export function isValidRow({ traits }: Candidate): boolean {
  return traits.total > 0 && traits.known === traits.total && !traits.prose;
}

/** Among spaced cells, one that looks like a word is a bad token. */
export function isRowIfItFits({ traits, readings }: Candidate, width: number): boolean {
  if (traits.framed) return true;
  return isMostlyTerrain(traits) && (!traits.prose || bestReading(readings, width).style === 'spaced');
}

/** A line that starts like a comment could as well be cells, as `# # # #` and `%WWWW` could. */
function judgeMarked({ traits, readings, line }: Candidate, width: number, sealed: boolean): Kind {
  if (traits.prose || traits.word) return 'text';
  const { count, style } = bestReading(readings, width);
  if (count === width && (!sealed || isMostlyTerrain(traits))) return 'row';
  const isCells = style === 'spaced' || (isMostlyTerrain(traits) && !/\s/.test(line.text));
  return isCells && count * 2 > width ? 'doubtful' : 'text';
}

/** A row of wall without any floor, which closes the map off. */
export function isWallRow({ traits: { walls, terrain, total } }: Candidate): boolean {
  return walls === terrain && walls * 2 > total;
}

/** Whether the outermost row shuts a line out of the map. A full line of dashes beyond a gap may be the real border. */
export function seals(border: Candidate, candidate: Candidate, width: number): boolean {
  const mayBeBorder = HORIZONTAL_RULE.test(candidate.line.text) && fits(candidate, width);
  return isWallRow(border) && !(mayBeBorder && border.traits.walls < border.traits.total);
}

/** A few characters that pass for cells but may spell something, as `WOW`, `A` and `W.I.P.` do. */
export function mayBeTitle({ traits: { total, known, terrain }, line }: Candidate): boolean {
  return total <= LONGEST_GLYPH_TITLE && terrain < total && (known < total || /^\p{L}+$/u.test(line.text));
}

export function judgeBetweenRows(candidate: Candidate, width: number): Kind {
  const { traits } = candidate;
  if (traits.marked) return judgeMarked(candidate, width, false);
  const isFull = fits(candidate, width);
  if (traits.framed) return 'row';
  if (traits.total === 0) return isFull ? 'row' : 'doubtful';
  return traits.prose || (!isFull && traits.known * 2 < traits.total) ? 'doubtful' : 'row';
}

/** `sealed` means that a row of wall without any floor lies between this line and the rest of the map. */
export function judgeOutsideRows(candidate: Candidate, width: number, sealed: boolean): Kind {
  const { traits, line, readings } = candidate;
  if (traits.marked) return judgeMarked(candidate, width, sealed);
  const isFull = fits(candidate, width);
  const { total, known, terrain, word } = traits;
  if (traits.ruler || total === 0) return 'text';
  if (traits.prose) return traits.opensLikeRow ? 'doubtful' : 'text';
  if (known === 0 && HORIZONTAL_RULE.test(line.text)) return sealed ? 'text' : isFull ? 'row' : 'doubtful';
  if (known < total) {
    if (isFull && !word) return 'row';
    if (isSurelyRow(candidate)) return 'doubtful';
    return sealed || (word && !isFull) ? 'text' : 'doubtful';
  }
  // Every character is a glyph, as in CELLAR.
  if (isFull) return sealed && word && !line.text.includes('.') ? 'doubtful' : 'row';
  const spelledOut = readings[0].style === 'spaced' && terrain === 0 && new Set(line.text).size > 3;
  if (word || spelledOut) return sealed ? 'text' : 'doubtful';
  const isMixed = terrain === 0 && new Set(line.text.replace(/\s/g, '')).size > 1;
  return sealed && (isMixed || mayBeTitle(candidate)) ? 'doubtful' : 'row';
}

/** Whether a line of valid cells holds a start or an exit that the rows lack, which no title would. */
export function completesRows(
  { traits, line }: Candidate,
  rows: readonly Candidate[],
  { tiles }: Registry,
): boolean {
  const isOnlyHere = ({ role, glyph }: Tile): boolean =>
    (role === 'start' || role === 'exit') &&
    line.text.includes(glyph) &&
    !rows.some((row) => row.line.text.includes(glyph));
  return traits.known === traits.total && !traits.prose && tiles.some(isOnlyHere);
}
