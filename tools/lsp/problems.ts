// Lint's findings in the protocol's terms, and what `lint --fix` and `fmt` would write, as edits.
import { pathToFileURL } from 'node:url';
import {
  CodeActionKind,
  DiagnosticSeverity,
  type CodeAction,
  type CodeActionParams,
  type DiagnosticRelatedInformation,
  type Diagnostic as EditorDiagnostic,
  type PublishDiagnosticsParams,
  type TextEdit,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { distinctBy } from '../../game/level/collections.ts';
import { START_OF_FILE, type Fix, type ParsedMap, type RelatedPlace } from '../../game/level/source.ts';
import { glyphsOf, quoted } from '../../game/level/words.ts';
import { isError, type Diagnostic } from '../lint/diagnostic.ts';
import { formatMap } from '../lint/format.ts';
import { desktopEncoding } from '../lint/rules/desktop.ts';
import { likelyTile, unknownTile } from '../lint/rules/cells.ts';
import { repairLevel } from '../pack/fix-file.ts';
import type { FileReport } from '../pack/pack.ts';
import { rangeOf, replaceAll, textEditOf, withoutMark } from './positions.ts';
import type { MapReading, Reading } from './workspace.ts';

const SOURCE = 'wayout';

function placesIn(document: TextDocument, places: readonly RelatedPlace[]): DiagnosticRelatedInformation[] {
  return places.map((place) => ({
    location: { uri: document.uri, range: rangeOf(document, place) },
    message: place.message,
  }));
}

function editorDiagnostic(document: TextDocument, found: Diagnostic): EditorDiagnostic {
  return {
    range: rangeOf(document, found),
    severity: isError(found) ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: SOURCE,
    code: found.rule,
    message: `${found.message}\n${found.help}`.trimEnd(),
    relatedInformation: placesIn(document, found.related),
  };
}

const uriOf = (source: Reading | FileReport): string =>
  'document' in source ? source.document.uri : pathToFileURL(source.path).href;

const documentOf = (report: FileReport): TextDocument =>
  TextDocument.create(uriOf(report), '', 0, report.text);

/** Without it, a map that nothing has checked would look clean. */
function notChecked({ document, reports }: Reading): EditorDiagnostic {
  return {
    range: rangeOf(document, START_OF_FILE),
    severity: DiagnosticSeverity.Warning,
    source: SOURCE,
    message: "This map is not checked, because the pack's tiles cannot be read.",
    relatedInformation: reports.flatMap((report) =>
      placesIn(documentOf(report), report.diagnostics.filter(isError)),
    ),
  };
}

function paramsOf(source: Reading | FileReport): PublishDiagnosticsParams {
  const isOpen = 'document' in source;
  const document = isOpen ? source.document : documentOf(source);
  const found = source.diagnostics.map((each) => editorDiagnostic(document, each));
  const diagnostics = isOpen && source.lacksTiles ? [notChecked(source)] : found;
  return { uri: document.uri, version: isOpen ? document.version : undefined, diagnostics };
}

/** Gives a function that says what to send, for the editor to show the problems of some documents and of their packs. */
export function diagnosticsUpdater(): (readings: readonly Reading[]) => PublishDiagnosticsParams[] {
  /** For each file's URI, what its diagnostics were made from. */
  let told = new Map<string, Reading | FileReport>();
  return (readings) => {
    const before = told;
    const sources = distinctBy(
      [...readings.flatMap(({ reports }) => reports), ...readings],
      ({ path }) => path,
    );
    told = new Map(sources.map((source) => [uriOf(source), source]));
    const cleared = [...before.keys()].flatMap((uri) => (told.has(uri) ? [] : { uri, diagnostics: [] }));
    return [
      ...cleared,
      ...[...told].flatMap(([uri, source]) => (before.get(uri) === source ? [] : paramsOf(source))),
    ];
  };
}

const FIX_ALL = `${CodeActionKind.SourceFixAll}.wayout`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL];

/** Lint's "Did you mean", which is too unsure for `--fix` but not for a person to pick. */
function likelyFix(map: ParsedMap, { cells, offset, endOffset }: Diagnostic): Fix | undefined {
  const [glyph] = glyphsOf(map.source.slice(offset, endOffset));
  const tile = likelyTile(glyph, map.level.registry);
  if (!tile) return undefined;
  const edits = cells
    .map((cell) => map.spanOf(cell).offset)
    .filter((at) => map.source.startsWith(glyph, at))
    .map((at) => ({ offset: at, endOffset: at + glyph.length, text: tile.glyph }));
  return { title: `Write ${quoted(tile.glyph)} (${tile.name}) for ${quoted(glyph)}`, edits };
}

function quickFixes({ document, map, diagnostics }: Reading, { range }: CodeActionParams): CodeAction[] {
  return diagnostics.flatMap((found): CodeAction | [] => {
    const { line } = rangeOf(document, found).start;
    if (line < range.start.line || line > range.end.line) return [];
    const fix = found.fix ?? (map && found.rule === unknownTile.name && likelyFix(map, found));
    if (!fix) return [];
    // No edit reaches a mark that the editor hides.
    const edits =
      found.rule === desktopEncoding.name
        ? replaceAll(document, withoutMark(document.getText()))
        : fix.edits.map((edit) => textEditOf(document, edit));
    if (edits.length === 0) return [];
    return {
      title: fix.title,
      kind: CodeActionKind.QuickFix,
      isPreferred: found.fix !== undefined,
      diagnostics: [editorDiagnostic(document, found)],
      edit: { changes: { [document.uri]: edits } },
    };
  });
}

function fixAll({ document, entry }: Reading): CodeAction[] {
  const repaired = entry && repairLevel(entry);
  const edits = repaired ? replaceAll(document, repaired.text) : [];
  const edit = { changes: { [document.uri]: edits } };
  return edits.length > 0 ? [{ title: 'Make every certain repair', kind: FIX_ALL, edit }] : [];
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
