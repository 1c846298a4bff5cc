// The language server: which request is answered by what.
import {
  MessageType,
  SemanticTokensRangeRequest,
  SemanticTokensRequest,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type Connection,
  type ServerCapabilities,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { MAP_EXTENSION } from '../../game/level/file-names.ts';
import type { Cell } from '../../game/level/level.ts';
import { describeError } from '../files/errors.ts';
import { VERSION } from '../files/package.ts';
import { LEGEND, semanticTokens } from './colours.ts';
import { definition, hover, references } from './navigate.ts';
import { cellUnder, rangeOfCell } from './positions.ts';
import { ACTION_KINDS, codeActions, diagnosticsUpdater, formatting } from './problems.ts';
import type { Answers } from './protocol.ts';
import { completions, prepareRename, refuse, rename } from './typing.ts';
import { Workspace, type MapReading } from './workspace.ts';

/** Many editors do not watch files, so the server looks for itself. */
const POLL_MS = 400;

/** Takes a map's URI, or else plays the map that was last opened or edited. */
const PLAY_COMMAND = 'wayout.playMap';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: ACTION_KINDS },
  completionProvider: {},
  definitionProvider: true,
  documentFormattingProvider: true,
  documentHighlightProvider: true,
  executeCommandProvider: { commands: [PLAY_COMMAND] },
  hoverProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  semanticTokensProvider: { legend: LEGEND, full: true, range: true },
};

async function playAddress(open: MapReading | undefined, root?: string): Promise<string> {
  if (!open) refuse('Open a map of a pack to play it.');
  return (await import('./show.ts')).addressToPlay(open, root).catch((error) => refuse(describeError(error)));
}

function answerRequests(connection: Connection, workspace: Workspace): void {
  const withMap = <Result>(uri: string, answer: (open: MapReading) => Result): Result | null => {
    const open = workspace.readMap(uri);
    return open ? answer(open) : null;
  };
  const onMap =
    <Params extends Pick<TextDocumentPositionParams, 'textDocument'>, Result>(
      answer: (open: MapReading, params: Params) => Result,
    ) =>
    (params: Params) =>
      withMap(params.textDocument.uri, (open) => answer(open, params));
  const onCell = <Params extends TextDocumentPositionParams, Result>(
    answer: (open: MapReading, cell: Cell, params: Params) => Result,
  ): ((params: Params) => Result | null) =>
    onMap((open, params: Params) => {
      const cell = cellUnder(open, params.position);
      return cell === undefined ? null : answer(open, cell, params);
    });

  connection.onHover(onCell(hover));
  connection.onDefinition(onCell(definition));
  connection.onReferences(onCell(references));
  connection.onDocumentHighlight(
    onCell((open, cell) => references(open, cell).map(({ range }) => ({ range }))),
  );
  connection.onPrepareRename(onCell(prepareRename));
  connection.onRenameRequest(onCell(rename));
  connection.onCompletion(onMap(completions));
  connection.onDocumentFormatting(onMap(formatting));
  connection.onRequest(SemanticTokensRequest.type, onMap(semanticTokens));
  connection.onRequest(SemanticTokensRangeRequest.type, onMap(semanticTokens));
  connection.onCodeAction((params) => {
    const reading = workspace.read(params.textDocument.uri);
    return reading ? codeActions(reading, params) : null;
  });

  const own: Answers = {
    'wayout/isMap': ({ uri }) => workspace.isMap(uri),
    'wayout/play': ({ uri, root }) => playAddress(workspace.readMap(uri), root),
    'wayout/cellAt': ({ uri, position }) => withMap(uri, (open) => cellUnder(open, position) ?? null),
    'wayout/cellRange': ({ uri, cell }) =>
      withMap(uri, (open) => (cell in open.map.level.tiles ? rangeOfCell(open, cell) : null)),
    'wayout/preview': ({ uri, wiring }) =>
      withMap(uri, async (open) => (await import('./show.ts')).previewOf(open, wiring)),
  };
  for (const [name, answer] of Object.entries(own)) connection.onRequest<unknown, void>(name, answer);
}

/** Serves until the editor shuts it down. */
export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(documents);
  const update = diagnosticsUpdater();
  let client: ClientCapabilities = {};
  let lastMap = '';
  let due: NodeJS.Timeout | undefined;

  const log = (error: unknown): undefined => void connection.console.error(describeError(error));
  function logged<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      return log(error);
    }
  }
  function publish(): void {
    followDisk();
    due = undefined;
    const readings = documents.keys().flatMap((uri) => logged(() => workspace.read(uri)) ?? []);
    for (const params of update(readings)) connection.sendDiagnostics(params).catch(log);
  }
  /** Edits that arrive together are linted once. */
  const schedule = (): void => void (due ??= setTimeout(() => logged(publish)));
  /** The tiles may have changed, and with them the colours of text that has not. */
  function recolour(): void {
    if (client.workspace?.semanticTokens?.refreshSupport)
      connection.sendRequest('workspace/semanticTokens/refresh').catch(log);
  }
  function followDisk(): void {
    if (!workspace.followDisk()) return;
    schedule();
    recolour();
  }
  const poll = setInterval(followDisk, POLL_MS).unref();

  documents.onDidOpen(() => workspace.forget());
  documents.onDidChangeContent(({ document: { uri } }) => {
    workspace.noteEdit(uri);
    if (MAP_EXTENSION.test(uri)) lastMap = uri;
    else recolour();
    schedule();
  });
  documents.onDidClose(({ document: { uri } }) => {
    workspace.forget();
    if (!MAP_EXTENSION.test(uri)) recolour();
    schedule();
  });
  documents.onDidSave(followDisk);
  connection.onDidChangeWatchedFiles(followDisk);
  connection.onInitialize(({ capabilities }) => {
    client = capabilities ?? {};
    return { capabilities: CAPABILITIES, serverInfo: { name: 'wayout', version: VERSION } };
  });
  connection.onShutdown(() => [poll, due].forEach(clearTimeout));
  connection.onExecuteCommand(async ({ command, arguments: given }) => {
    if (command !== PLAY_COMMAND) return null;
    const uri = await playAddress(workspace.readMap(given?.[0] ?? lastMap));
    const notice = { type: MessageType.Info, message: `Play it at ${uri}` };
    if (client.window?.showDocument?.support) await connection.window.showDocument({ uri, external: true });
    else await connection.sendNotification(ShowMessageNotification.type, notice);
    return uri;
  });
  answerRequests(connection, workspace);
  documents.listen(connection);
  connection.listen();
}
