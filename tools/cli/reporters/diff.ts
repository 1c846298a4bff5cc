import { join } from 'node:path';
import { listed, plural } from '../../../game/level/words.ts';
import { isBeatable, type LevelDiff } from '../../diff/core/compare.ts';
import { displayPath } from '../../files/paths.ts';
import type { FileVersion, Review } from '../../diff/review.ts';
import { coordinatesOf } from '../../lint/facts.ts';
import { colors, safe } from '../output.ts';
import { formatBrief } from './brief.ts';
import { diagnosticJson } from './json.ts';

export interface ShownDiff extends LevelDiff<FileVersion> {
  /** The path of its PNG. */
  readonly picture?: string;
  readonly playUrl?: string;
}

export interface ShownReview extends Review {
  readonly levels: readonly ShownDiff[];
}

/** A removed level may have been read from another folder, so it is named by where it was in the pack. */
export function fileOf({ pack }: Review, { after, subject }: ShownDiff): string {
  return after?.entry.file ?? displayPath(join(pack.root, subject.name));
}

export function summarise({ levels, unchanged, reordered }: Review): string {
  const counts = [...new Set(levels.map(({ status }) => status))].map(
    (status) => `${plural(levels.filter((level) => level.status === status).length, 'level')} ${status}`,
  );
  const changed = counts.length === 0 ? 'No level changed.' : `${listed(counts)}; ${unchanged} unchanged.`;
  return reordered ? `${changed} The campaign is in a new order.` : changed;
}

export function prettyDiff(review: ShownReview): string {
  const blocks = review.levels.map((diff) => {
    const file = fileOf(review, diff);
    const paint =
      diff.status === 'added' ? colors.green : diff.status === 'removed' ? colors.red : colors.yellow;
    return [
      `${paint(diff.status)} ${colors.bold(safe(file))}`,
      ...diff.changes.map(({ message }) => `  - ${safe(message)}`),
      ...(diff.after?.diagnostics ?? []).map((diagnostic) => `  ${formatBrief(file, diagnostic)}`),
      ...(diff.picture ? [colors.dim(`  picture: ${safe(diff.picture)}`)] : []),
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
    file: fileOf(review, diff),
    status: diff.status,
    before: side(diff.before, diff.cells.before),
    after: side(diff.after, diff.cells.after),
    changes: diff.changes,
    diagnostics: (diff.after?.diagnostics ?? []).map((diagnostic) =>
      diagnosticJson(fileOf(review, diff), diagnostic),
    ),
    picture: diff.picture ?? null,
    playUrl: diff.playUrl ?? null,
  }));
  return {
    levels,
    unchanged: review.unchanged,
    reordered: review.reordered,
    packChanges: review.packChanges,
  };
}
