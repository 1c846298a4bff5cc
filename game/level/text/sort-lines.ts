// Decides which lines are rows. In doubt a line is never called certain text, which a fix would delete.
import type { Registry } from '../registry.ts';
import type { Line } from './lines.ts';
import { cutNote, cutRowNumbers, type TrimmedLine } from './margins.ts';
import { bestReading, commonWidth, readingsOf, type Row } from './rows.ts';
import { alphabetOf, isMostlyTerrain, traitsOf, type Traits } from './traits.ts';

/** `filler` is a spreadsheet's empty row or `sep=` line. `doubtful` is read as text, but could be a row. */
export type Kind = 'row' | 'text' | 'doubtful' | 'filler';

export interface SortedLine extends TrimmedLine {
  readonly kind: Kind;
  /** Its best reading as a row. */
  readonly row: Row;
}

export interface SortedLines {
  readonly lines: readonly SortedLine[];
  /** What most rows measure. */
  readonly width: number;
  readonly foreign: boolean;
}

interface Candidate extends TrimmedLine {
  readonly traits: Traits;
  readonly readings: readonly Row[];
}

const SHEET_FILLER = /^(?:"?sep=.*|[\s"]*[,;][\s",;]*)$/i;
const MERGE_CONFLICT = /^(?:<{7}|>{7}) /;
const HORIZONTAL_RULE = /^[-=_*~]+$/;

function isSurelyRow({ traits, readings }: Candidate): boolean {
  if (traits.marked || traits.ruler) return false;
  if (readings[0].style === 'sheet' && traits.opensLikeRow) return true;
  // A few characters prove nothing if one of them is no glyph, as in "v1.0".
  const isScrap = traits.total < 5 && traits.known < traits.total && traits.terrain < traits.total;
  return isMostlyTerrain(traits) && (traits.framed || !(traits.prose || isScrap));
}

/** Without walls or floors to go by, any line of valid cells will do. */
function isValidRow({ traits }: Candidate): boolean {
  return traits.total > 0 && traits.known === traits.total && !traits.prose;
}

function judgeBetweenRows({ traits }: Candidate, fits: boolean): Kind {
  if (traits.marked) return traits.prose || traits.word || !fits ? 'text' : 'row';
  if (traits.framed) return 'row';
  if (traits.total === 0) return fits ? 'row' : 'doubtful';
  return traits.prose || (!fits && traits.known * 2 < traits.total) ? 'doubtful' : 'row';
}

/** `sealed` means that a row of wall without any floor lies between this line and the rest of the map. */
function judgeOutsideRows({ traits, line, readings }: Candidate, fits: boolean, sealed: boolean): Kind {
  const { total, known, terrain, word } = traits;
  if (traits.marked || traits.ruler || total === 0) return 'text';
  if (traits.prose) return traits.opensLikeRow ? 'doubtful' : 'text';
  if (known === 0 && HORIZONTAL_RULE.test(line.text)) return sealed ? 'text' : fits ? 'row' : 'doubtful';
  if (known < total) {
    if (fits && !word) return 'row';
    return sealed || (word && !fits) ? 'text' : 'doubtful';
  }
  // Every character is a glyph, as in CELLAR.
  if (fits) return sealed && word && !line.text.includes('.') ? 'doubtful' : 'row';
  const spelledOut = readings[0].style === 'spaced' && terrain === 0 && new Set(line.text).size > 3;
  if (word || spelledOut) return sealed ? 'text' : 'doubtful';
  return sealed && terrain === 0 && new Set(line.text.replace(/\s/g, '')).size > 1 ? 'doubtful' : 'row';
}

export function sortLines(typed: readonly Line[], registry: Registry): SortedLines {
  const numbered = cutRowNumbers(typed);
  const alphabet = alphabetOf(
    numbered.map(({ line }) => line),
    registry,
  );
  const candidates = numbered.map((whole): Candidate => {
    const trimmed = cutNote(whole, alphabet);
    return {
      ...trimmed,
      traits: traitsOf(trimmed.line, alphabet),
      readings: readingsOf(trimmed.line, registry),
    };
  });

  const sure = candidates.some(isSurelyRow) ? isSurelyRow : isValidRow;
  const width = commonWidth(candidates.filter(sure).map(({ readings }) => readings));
  const fits = ({ readings }: Candidate): boolean => bestReading(readings, width).count === width;
  const isRow = (candidate: Candidate): boolean => {
    const { traits } = candidate;
    return (
      sure(candidate) || (fits(candidate) && (traits.framed || (isMostlyTerrain(traits) && !traits.prose)))
    );
  };
  const [first, last] = [candidates.findIndex(isRow), candidates.findLastIndex(isRow)];
  const isSheet = candidates.some((candidate) => sure(candidate) && candidate.readings[0].style === 'sheet');

  const judge = (candidate: Candidate, index: number): Kind => {
    if (first < 0) return 'text';
    if (isRow(candidate)) return 'row';
    if (MERGE_CONFLICT.test(candidate.line.text)) return 'doubtful';
    if (isSheet && SHEET_FILLER.test(candidate.line.text)) return 'filler';
    if (candidate.readings[0].count === 0) return 'text';
    if (index > first && index < last) return judgeBetweenRows(candidate, fits(candidate));
    const { walls, terrain, total } = candidates[index < first ? first : last].traits;
    const sealed = walls === terrain && walls * 2 > total && !alphabet.foreign;
    const kind = judgeOutsideRows(candidate, fits(candidate), sealed);
    // Another game's glyphs may spell anything.
    return kind === 'text' && alphabet.foreign && !candidate.traits.word ? 'doubtful' : kind;
  };
  const lines = candidates.map((candidate, index) => {
    const { line, label, note, readings } = candidate;
    return { line, label, note, kind: judge(candidate, index), row: bestReading(readings, width) };
  });
  const rowCount = lines.filter(({ kind }) => kind === 'row').length;
  const isDocument =
    rowCount * 2 < lines.length - rowCount &&
    !candidates.some((line) => sure(line) && line.traits.framed && !line.traits.prose);
  return { lines: isDocument ? [] : lines, width, foreign: alphabet.foreign };
}
