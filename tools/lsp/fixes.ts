// Quick fixes and formatting: what `lint --fix` and `fmt` would write, as edits.
import {
  CodeActionKind,
  type CodeAction,
  type CodeActionParams,
  type TextEdit,
} from 'vscode-languageserver';
import type { Diagnostic } from '../lint/diagnostic.ts';
import { repairMap } from '../lint/fix.ts';
import { formatMap } from '../lint/format.ts';
import { desktopEncoding } from '../lint/rules/desktop-encoding.ts';
import { editorDiagnostic } from './diagnostics.ts';
import { rangeOf, replaceAll, textEditOf } from './positions.ts';
import type { MapReading, Reading } from './workspace.ts';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.wayout`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL];

function editsOf({ document }: Reading, { rule, fix }: Diagnostic): TextEdit[] {
  // No edit reaches a mark that the editor hides.
  if (fix && rule === desktopEncoding.name)
    return replaceAll(document, document.getText().replace(/^\ufeff/, ''));
  return (fix?.edits ?? []).map((edit) => textEditOf(document, edit));
}

function quickFixes(reading: Reading, { range }: CodeActionParams): CodeAction[] {
  const { document } = reading;
  return reading.diagnostics.flatMap((found): CodeAction | [] => {
    const { line } = rangeOf(document, found).start;
    const edits = line >= range.start.line && line <= range.end.line ? editsOf(reading, found) : [];
    if (edits.length === 0) return [];
    return {
      title: found.fix!.title,
      kind: CodeActionKind.QuickFix,
      isPreferred: true,
      diagnostics: [editorDiagnostic(document, found)],
      edit: { changes: { [document.uri]: edits } },
    };
  });
}

function fixAll({ document, entry, map, diagnostics }: Reading): CodeAction[] {
  if (!entry || !map || !diagnostics.some(({ fix }) => fix)) return [];
  const { text } = repairMap(map.source, { registry: entry.pack.registry, rules: entry.pack.config.rules });
  const edits = replaceAll(document, text);
  if (edits.length === 0) return [];
  return [{ title: 'Make every certain repair', kind: FIX_ALL, edit: { changes: { [document.uri]: edits } } }];
}

export function codeActions(reading: Reading, params: CodeActionParams): CodeAction[] {
  const { only } = params.context;
  const isWanted = (kind: string): boolean => !only || only.some((asked) => `${kind}.`.startsWith(`${asked}.`));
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
