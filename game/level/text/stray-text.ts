import type { Finding, Span } from '../source.ts';
import { plural, quoted } from '../words.ts';
import { removeLine, replaceText, spanOfLine } from './lines.ts';
import type { SortedLine, SortedLines } from './sort-lines.ts';

const NO_COMMENTS = 'A map has no header or comments, so the game takes it for cells.';

/** Lines of text that follow each other are one mistake. */
function blocksOfText(lines: readonly SortedLine[]): SortedLine[][] {
  const blocks: SortedLine[][] = [];
  lines.forEach((line, index) => {
    if (line.kind !== 'text' && line.kind !== 'doubtful') return;
    if (lines[index - 1]?.kind === line.kind) blocks.at(-1)!.push(line);
    else blocks.push([line]);
  });
  return blocks;
}

function describeBlock(source: string, block: SortedLine[]): Finding {
  const [{ line, kind }] = block;
  const more = block.length > 1 ? ` (and ${plural(block.length - 1, 'more line')})` : '';
  const common = { ...spanOfLine(source, line), rule: 'stray-text' } as const;
  if (kind === 'doubtful') {
    return {
      ...common,
      message: `${quoted(line.text)}${more} looks like text rather than a row. ${NO_COMMENTS}`,
      help: 'Remove it if it is text. If it is a row, type it with spaces between its cells, as wide as the others.',
    };
  }
  return {
    ...common,
    message: `${quoted(line.text)}${more} is not part of the grid. ${NO_COMMENTS}`,
    help: "Remove it. A title belongs in the manifest, or in a .json file with the map's name.",
    fix: { title: 'Remove the text', edits: block.map((each) => removeLine(each.line)) },
  };
}

export function findStrayText(source: string, { lines, width }: SortedLines): Finding[] {
  const findings = blocksOfText(lines).map((block) => describeBlock(source, block));
  const add = (span: Span, message: string, fix?: Finding['fix']): void =>
    void findings.push({
      ...span,
      rule: 'stray-text',
      message: `${message} ${NO_COMMENTS}`,
      help: 'Remove it.',
      fix,
    });

  const labels = lines.flatMap(({ kind, label }) => (kind === 'row' && label) || []);
  if (labels.length > 0) {
    const edits = labels.map((label) => replaceText(label, ''));
    add(spanOfLine(source, labels[0]), 'A number stands before each row.', {
      title: 'Remove the numbers',
      edits,
    });
  }
  for (const { note, row, kind } of lines) {
    if (!note || kind !== 'row') continue;
    const fix =
      row.count === width ? { title: 'Remove the note', edits: [replaceText(note, '')] } : undefined;
    add(spanOfLine(source, note), `The note ${quoted(note.text.trim())} follows the row.`, fix);
  }
  return findings;
}
