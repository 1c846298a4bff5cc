// Lint's findings in the protocol's terms, and the record of what the editor has been told.
import { pathToFileURL } from 'node:url';
import {
  DiagnosticSeverity,
  type Diagnostic as EditorDiagnostic,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { START_OF_FILE } from '../../game/level/source.ts';
import { isError, type Diagnostic } from '../lint/diagnostic.ts';
import type { FileReport } from '../pack/pack.ts';
import { rangeOf } from './positions.ts';
import type { Reading } from './workspace.ts';

const SOURCE = 'wayout';

export function editorDiagnostic(document: TextDocument, found: Diagnostic): EditorDiagnostic {
  return {
    range: rangeOf(document, found),
    severity: isError(found) ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: SOURCE,
    code: found.rule,
    message: `${found.message}\n${found.help}`.trimEnd(),
    relatedInformation: found.related.map((place) => ({
      location: { uri: document.uri, range: rangeOf(document, place) },
      message: place.message,
    })),
  };
}

function documentOf({ path, text }: FileReport): TextDocument {
  return TextDocument.create(pathToFileURL(path).href, '', 0, text);
}

/** Without it, a map that nothing has checked would look clean. */
function notChecked({ document, reports }: Reading): EditorDiagnostic {
  return {
    range: rangeOf(document, START_OF_FILE),
    severity: DiagnosticSeverity.Warning,
    source: SOURCE,
    message: "This map is not checked, because the pack's tiles cannot be read.",
    relatedInformation: reports.flatMap((report) => {
      const file = documentOf(report);
      return report.diagnostics.filter(isError).map((error) => ({
        location: { uri: file.uri, range: rangeOf(file, error) },
        message: error.message,
      }));
    }),
  };
}

function ofOpenFile(reading: Reading): PublishDiagnosticsParams {
  const { document, lacksTiles } = reading;
  const found = reading.diagnostics.map((each) => editorDiagnostic(document, each));
  return {
    uri: document.uri,
    version: document.version,
    diagnostics: lacksTiles ? [notChecked(reading)] : found,
  };
}

function ofClosedFile(report: FileReport): PublishDiagnosticsParams {
  const document = documentOf(report);
  return {
    uri: document.uri,
    diagnostics: report.diagnostics.map((each) => editorDiagnostic(document, each)),
  };
}

export class Published {
  /** What each file's diagnostics were made from. */
  #sources = new Map<Reading | FileReport, PublishDiagnosticsParams>();

  /** What to send so that the editor shows the problems of these documents, and of their packs' other files. */
  update(readings: readonly Reading[]): PublishDiagnosticsParams[] {
    const byPath = new Map<string, Reading | FileReport>(
      [...readings.flatMap(({ reports }) => reports), ...readings].map((source) => [source.path, source]),
    );
    const before = this.#sources;
    this.#sources = new Map(
      [...byPath.values()].map((source) => [
        source,
        before.get(source) ?? ('document' in source ? ofOpenFile(source) : ofClosedFile(source)),
      ]),
    );
    const uris = new Set([...this.#sources.values()].map(({ uri }) => uri));
    return [
      ...[...before.values()]
        .filter(({ uri }) => !uris.has(uri))
        .map(({ uri }) => ({ uri, diagnostics: [] })),
      ...[...this.#sources].filter(([source]) => !before.has(source)).map(([, params]) => params),
    ];
  }
}
