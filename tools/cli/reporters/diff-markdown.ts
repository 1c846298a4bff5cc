import { basename } from 'node:path';
import { MOST_REPORTED } from '../../../game/level/source.ts';
import { capitalised, plural } from '../../../game/level/words.ts';
import { isBeatable } from '../../diff/core/compare.ts';
import { ONLY_DIGITS_CHANGED, textGrid } from '../../diff/core/text-grid.ts';
import { safe } from '../output.ts';
import { fileOf, summarise, type ShownDiff, type ShownReview } from './diff.ts';
import { escapeMarkdown } from './github.ts';

/** A job summary holds 1 MiB. */
const MOST_BYTES = 900 * 1024;
const LONGEST_LINK = 64 * 1024;
const LONGEST_TITLE = 200;

/** Every line starts with characters of ours, so only a glyph that is itself a backtick calls for a longer fence. */
function fenced(lines: readonly string[]): string[] {
  const fence = '`'.repeat(Math.max(2, ...lines.map((line) => line.split('`').length - 1)) + 1);
  return lines.length === 0 ? [] : [`${fence}diff`, ...lines.map(safe), fence, ''];
}

function factsOf(file: string, { after, playUrl, picture }: ShownDiff): string {
  const link = playUrl?.replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return [
    escapeMarkdown(file),
    after && (isBeatable(after) ? 'can be beaten' : '**cannot be beaten**'),
    link && (link.length <= LONGEST_LINK ? `[Play it](${link})` : 'too large for a link'),
    picture && `picture: ${escapeMarkdown(basename(picture))}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function section(review: ShownReview, diff: ShownDiff): string {
  const problems = (diff.after?.diagnostics ?? []).map(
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
    `In ${factsOf(fileOf(review, diff), diff)}`,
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
    const text = section(review, diff);
    bytes += Buffer.byteLength(text);
    parts.push(
      bytes <= MOST_BYTES
        ? text
        : `There is no room here for ${plural(review.levels.length - index, 'more level')}.\n`,
    );
    if (bytes > MOST_BYTES) break;
  }
  if (!hasPortal && review.levels.some(({ after }) => after)) {
    parts.push(
      'For links that play these levels, set `site.url` in `wayout.config.json`, or give `--site`.\n',
    );
  }
  return parts.join('\n');
}
