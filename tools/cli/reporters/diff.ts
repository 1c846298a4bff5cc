// A review for a terminal, for a pull request and for a program.
import { basename } from 'node:path';
import { groupedBy } from '../../../game/level/collections.ts';
import { MOST_REPORTED } from '../../../game/level/source.ts';
import { capitalised, listed, plural } from '../../../game/level/words.ts';
import { isBeatable, type LevelDiff } from '../../diff/core/compare.ts';
import { ONLY_DIGITS_CHANGED, textGrid } from '../../diff/core/text-grid.ts';
import type { FileVersion, Review } from '../../diff/review.ts';
import type { Diagnostic } from '../../lint/diagnostic.ts';
import { coordinatesOf } from '../../lint/facts.ts';
import { colors, safe } from '../output.ts';
import { diagnosticJson, formatBrief } from './brief.ts';
import { escapeMarkdown } from './github.ts';

interface ShownDiff extends LevelDiff<FileVersion> {
  readonly file: string;
  /** Those of the new side. */
  readonly diagnostics: readonly Diagnostic[];
  /** The path of its PNG. */
  readonly picture?: string;
  readonly playUrl?: string;
}

interface ShownReview extends Review {
  readonly levels: readonly ShownDiff[];
}

function summarise({ levels, unchanged, reordered }: Review): string {
  const byStatus = groupedBy(levels, ({ status }) => status);
  const counts = Array.from(byStatus, ([status, { length }]) => `${plural(length, 'level')} ${status}`);
  const changed = counts.length === 0 ? 'No level changed.' : `${listed(counts)}; ${unchanged} unchanged.`;
  return reordered ? `${changed} The campaign is in a new order.` : changed;
}

export function prettyDiff(review: ShownReview): string {
  const blocks = review.levels.map(({ file, status, changes, diagnostics, picture }) => {
    const paint = status === 'added' ? colors.green : status === 'removed' ? colors.red : colors.yellow;
    return [
      `${paint(status)} ${colors.bold(safe(file))}`,
      ...changes.map(({ message }) => `  - ${safe(message)}`),
      ...diagnostics.map((diagnostic) => `  ${formatBrief(file, diagnostic)}`),
      ...(picture ? [colors.dim(`  picture: ${safe(picture)}`)] : []),
      '',
    ].join('\n');
  });
  const ofPack = review.packChanges.map(({ message }) => `  - ${safe(message)}\n`).join('');
  if (ofPack) blocks.unshift(`${colors.yellow('changed')} ${colors.bold('the pack')}\n${ofPack}`);
  return [...blocks, summarise(review)].join('\n');
}

export function diffJson(review: ShownReview): object {
  const side = (version: FileVersion | undefined, cells: readonly number[]): object | null =>
    version
      ? {
          id: version.details.id,
          path: version.name,
          beatable: isBeatable(version),
          changedCells: cells.map((cell) => coordinatesOf(version.map.level, cell)),
        }
      : null;
  const levels = review.levels.map((diff) => ({
    id: diff.subject.details.id,
    file: diff.file,
    status: diff.status,
    before: side(diff.before, diff.cells.before),
    after: side(diff.after, diff.cells.after),
    changes: diff.changes,
    diagnostics: diff.diagnostics.map((diagnostic) => diagnosticJson(diff.file, diagnostic)),
    picture: diff.picture ?? null,
    playUrl: diff.playUrl ?? null,
  }));
  const { unchanged, reordered, packChanges } = review;
  return { levels, unchanged, reordered, packChanges };
}

/** A job summary holds 1 MiB. */
const MOST_BYTES = 900 * 1024;
const LONGEST_LINK = 64 * 1024;
const LONGEST_TITLE = 200;

/** Every line starts with characters of ours, so only a glyph that is itself a backtick calls for a longer fence. */
function fenced(lines: readonly string[]): string[] {
  const fence = '`'.repeat(Math.max(2, ...lines.map((line) => line.split('`').length - 1)) + 1);
  return lines.length === 0 ? [] : [`${fence}diff`, ...lines.map(safe), fence, ''];
}

const verdictOf = (beatable: boolean | null): string =>
  beatable === null ? 'too hard to prove' : beatable ? 'can be beaten' : '**cannot be beaten**';

function factsOf({ file, after, playUrl, picture }: ShownDiff): string {
  const link = playUrl?.replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return [
    escapeMarkdown(file),
    after && verdictOf(isBeatable(after)),
    link && (link.length <= LONGEST_LINK ? `[Play it](${link})` : 'too large for a link'),
    picture && `picture: ${escapeMarkdown(basename(picture))}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function section(diff: ShownDiff): string {
  const problems = diff.diagnostics.map(
    ({ severity, line, column, message }) =>
      `- **${severity}** at ${line}:${column}: ${escapeMarkdown(message)}`,
  );
  const grid = textGrid(diff);
  const legend = grid.some((line) => line.startsWith(ONLY_DIGITS_CHANGED))
    ? [`\`${ONLY_DIGITS_CHANGED}\` marks a row where only pair numbers or variants changed.`, '']
    : [];
  return [
    `### ${capitalised(diff.status)}: ${escapeMarkdown(diff.subject.details.title.slice(0, LONGEST_TITLE))}`,
    '',
    `In ${factsOf(diff)}`,
    '',
    ...diff.changes.map(({ message }) => `- ${escapeMarkdown(message)}`),
    ...problems,
    '',
    ...fenced(grid),
    ...legend,
  ].join('\n');
}

export function markdownDiff(review: ShownReview, hasPortal: boolean): string {
  const parts = ['## Level changes\n', `${summarise(review)}\n`];
  const ofPack = review.packChanges
    .slice(0, MOST_REPORTED)
    .map(({ message }) => `- ${escapeMarkdown(message)}\n`);
  if (ofPack.length > 0) parts.push(`### Changed: the pack\n\n${ofPack.join('')}`);
  let bytes = 0;
  for (const [index, diff] of review.levels.entries()) {
    const text = section(diff);
    bytes += Buffer.byteLength(text);
    if (bytes > MOST_BYTES) {
      parts.push(`There is no room here for ${plural(review.levels.length - index, 'more level')}.\n`);
      break;
    }
    parts.push(text);
  }
  if (!hasPortal && review.levels.some(({ after }) => after)) {
    parts.push(
      'For links that play these levels, set `site.url` in `wayout.config.json`, or give `--site`.\n',
    );
  }
  return parts.join('\n');
}
