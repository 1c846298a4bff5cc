// Finds where the grid lies among a file's lines, and judges each line by its place.
import type { Registry } from '../registry.ts';
import {
  completesRows,
  fits,
  isRowIfItFits,
  isSurelyRow,
  isValidRow,
  isWallRow,
  judgeBetweenRows,
  judgeOutsideRows,
  mayBeTitle,
  seals,
  type Candidate,
  type Kind,
} from './judge-line.ts';
import type { Line } from './lines.ts';
import { cutNote, cutRowNumbers, type TrimmedLine } from './margins.ts';
import { bestReading, commonWidth, readingsOf, type Row } from './rows.ts';
import { alphabetOf, traitsOf, type Alphabet } from './traits.ts';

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

const SHEET_FILLER = /^(?:"?sep=.*|[\s"]*[,;][\s",;]*)$/i;
const MERGE_CONFLICT = /^(?:<{7}|>{7}) /;

function candidateOf(whole: TrimmedLine, alphabet: Alphabet): Candidate {
  const trimmed = cutNote(whole, alphabet);
  const { line } = trimmed;
  return { ...trimmed, traits: traitsOf(line, alphabet), readings: readingsOf(line, alphabet.registry) };
}

/** For each line, whether it is a row wherever it stands. `sure` are the lines that look most like rows. */
function findRows(
  candidates: readonly Candidate[],
  sure: readonly Candidate[],
  width: number,
  registry: Registry,
): boolean[] {
  const fitting = candidates.map((candidate) => fits(candidate, width));
  const [top, bottom] = [fitting.indexOf(true), fitting.lastIndexOf(true)];
  const isBeyondWall = (index: number): boolean =>
    top >= 0 && (index < top || index > bottom) && isWallRow(candidates[index < top ? top : bottom]);
  return candidates.map((candidate, index) => {
    if (isBeyondWall(index) && mayBeTitle(candidate)) return false;
    if (sure.includes(candidate)) return true;
    return fitting[index] && (isRowIfItFits(candidate, width) || completesRows(candidate, sure, registry));
  });
}

export function sortLines(typed: readonly Line[], registry: Registry): SortedLines {
  const numbered = cutRowNumbers(typed);
  const alphabet = alphabetOf(
    numbered.map(({ line }) => line),
    registry,
  );
  const candidates = numbered.map((whole) => candidateOf(whole, alphabet));
  const sure = candidates.filter(candidates.some(isSurelyRow) ? isSurelyRow : isValidRow);
  const width = commonWidth(sure.map(({ readings }) => readings));
  const isRow = findRows(candidates, sure, width, registry);
  const [first, last] = [isRow.indexOf(true), isRow.lastIndexOf(true)];
  const isSheet = sure.some(({ readings }) => readings[0].style === 'sheet');

  const judge = (candidate: Candidate, index: number): Kind => {
    if (first < 0) return 'text';
    if (isRow[index]) return 'row';
    if (MERGE_CONFLICT.test(candidate.line.text)) return 'doubtful';
    if (isSheet && SHEET_FILLER.test(candidate.line.text)) return 'filler';
    if (candidate.readings[0].count === 0) return 'text';
    if (index > first && index < last) return judgeBetweenRows(candidate, width);
    const sealed = seals(candidates[index < first ? first : last], candidate, width) && !alphabet.foreign;
    const kind = judgeOutsideRows(candidate, width, sealed);
    // Another game's glyphs may spell anything.
    return kind === 'text' && alphabet.foreign && !candidate.traits.word ? 'doubtful' : kind;
  };
  const lines = candidates.map((candidate, index) => {
    const { line, label, note, readings } = candidate;
    return { line, label, note, kind: judge(candidate, index), row: bestReading(readings, width) };
  });
  const rowCount = lines.filter(({ kind }) => kind === 'row').length;
  const isDocument =
    rowCount * 2 < lines.length - rowCount && !sure.some(({ traits }) => traits.framed && !traits.prose);
  return { lines: isDocument ? [] : lines, width, foreign: alphabet.foreign };
}
