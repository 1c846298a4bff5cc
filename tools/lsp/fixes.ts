// Quick fixes and formatting: what `lint --fix` and `fmt` would write, as edits.
import { CodeActionKind, type CodeAction, type CodeActionParams, type TextEdit } from 'vscode-languageserver';
import type { Fix } from '../../game/level/source.ts';
import { glyphsOf, quoted } from '../../game/level/words.ts';
import type { Diagnostic } from '../lint/diagnostic.ts';
import { formatMap } from '../lint/format.ts';
import { desktopEncoding } from '../lint/rules/desktop.ts';
import { likelyTile, unknownTile } from '../lint/rules/unknown-tile.ts';
import { repairLevel } from '../pack/fix-file.ts';
import { editorDiagnostic } from './diagnostics.ts';
import { rangeOf, replaceAll, textEditOf, withoutMark } from './positions.ts';
import type { MapReading, Reading } from './workspace.ts';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.wayout`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL];

interface Remedy {
  readonly title: string;
  readonly edits: TextEdit[];
}

function certainFix({ document }: Reading, rule: string, { title, edits }: Fix): Remedy {
  if (rule !== desktopEncoding.name) return { title, edits: edits.map((edit) => textEditOf(document, edit)) };
  // No edit reaches a mark that the editor hides.
  return { title, edits: replaceAll(document, withoutMark(document.getText())) };
}

/** Lint's "Did you mean", which is too unsure for `--fix` but not for a person to pick. */
function likelyFix(
  { document, map }: Reading,
  { rule, cells, offset, endOffset }: Diagnostic,
): Remedy | undefined {
  if (!map || rule !== unknownTile.name) return undefined;
  const [glyph] = glyphsOf(map.source.slice(offset, endOffset));
  const tile = likelyTile(glyph, map.level.registry);
  const starts = cells
    .map((cell) => map.spanOf(cell).offset)
    .filter((at) => map.source.startsWith(glyph, at));
  return (
    tile && {
      title: `Write ${quoted(tile.glyph)} (${tile.name}) for ${quoted(glyph)}`,
      edits: starts.map((at) =>
        textEditOf(document, { offset: at, endOffset: at + glyph.length, text: tile.glyph }),
      ),
    }
  );
}

function quickFixes(reading: Reading, { range }: CodeActionParams): CodeAction[] {
  const { document } = reading;
  return reading.diagnostics.flatMap((found): CodeAction | [] => {
    const { line } = rangeOf(document, found).start;
    if (line < range.start.line || line > range.end.line) return [];
    const remedy = found.fix ? certainFix(reading, found.rule, found.fix) : likelyFix(reading, found);
    if (!remedy?.edits.length) return [];
    return {
      title: remedy.title,
      kind: CodeActionKind.QuickFix,
      isPreferred: found.fix !== undefined,
      diagnostics: [editorDiagnostic(document, found)],
      edit: { changes: { [document.uri]: remedy.edits } },
    };
  });
}

function fixAll({ document, entry }: Reading): CodeAction[] {
  const repaired = entry && repairLevel(entry);
  const edits = repaired ? replaceAll(document, repaired.text) : [];
  if (edits.length === 0) return [];
  return [
    { title: 'Make every certain repair', kind: FIX_ALL, edit: { changes: { [document.uri]: edits } } },
  ];
}

export function codeActions(reading: Reading, params: CodeActionParams): CodeAction[] {
  const { only } = params.context;
  const isWanted = (kind: string): boolean =>
    !only || only.some((asked) => `${kind}.`.startsWith(`${asked}.`));
  const fixes = isWanted(CodeActionKind.QuickFix) ? quickFixes(reading, params) : [];
  // Editors ask at every move of the cursor, and repairing all takes several passes.
  const offersAll = only ? isWanted(FIX_ALL) : fixes.length > 0;
  return [...fixes, ...(offersAll ? fixAll(reading) : [])];
}

/** A map that `fmt` would leave alone gets no edits. Its diagnostics say why. */
export function formatting({ document, map }: MapReading): TextEdit[] {
  const { text } = formatMap(map);
  return text === undefined ? [] : replaceAll(document, text);
}
