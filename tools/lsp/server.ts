// The language server: which request is answered by what.
import {
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type Connection,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { MAP_EXTENSION } from '../../game/level/file-names.ts';
import type { Cell } from '../../game/level/level.ts';
import { describeError } from '../files/errors.ts';
import { VERSION } from '../files/package.ts';
import { LEGEND, semanticTokens } from './colours.ts';
import { completions } from './complete.ts';
import { Published } from './diagnostics.ts';
import { ACTION_KINDS, codeActions, formatting } from './fixes.ts';
import { definition, hover, references } from './navigate.ts';
import { cellUnder, rangeOfCell } from './positions.ts';
import type { Answers } from './protocol.ts';
import { prepareRename, rename } from './rename.ts';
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

async function playAddress(workspace: Workspace, uri: string, root?: string): Promise<string> {
  const open = await workspace.readMap(uri);
  if (!open) throw new ResponseError(LSPErrorCodes.RequestFailed, 'Open a map of a pack to play it.');
  return (await import('./show.ts')).addressToPlay(open, root).catch((error: unknown) => {
    throw new ResponseError(LSPErrorCodes.RequestFailed, describeError(error));
  });
}

function answerRequests(connection: Connection, workspace: Workspace): void {
  const withMap = async <Result>(
    uri: string,
    answer: (open: MapReading) => Result,
  ): Promise<Awaited<Result> | null> => {
    const open = await workspace.readMap(uri);
    return open ? await answer(open) : null;
  };
  const onMap =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (open: MapReading, params: Params) => Result,
    ) =>
    (params: Params) =>
      withMap(params.textDocument.uri, (open) => answer(open, params));
  const onCell = <Params extends TextDocumentPositionParams, Result>(
    answer: (open: MapReading, cell: Cell, params: Params) => Result,
  ): ((params: Params) => Promise<Result | null>) =>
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
  connection.onRenameRequest((params) => onCell((open, cell) => rename(open, cell, params.newName))(params));
  connection.onCompletion(({ textDocument, position }) =>
    withMap(textDocument.uri, (open) => completions(open, position)),
  );
  connection.onDocumentFormatting(onMap(formatting));
  connection.languages.semanticTokens.on(
    async ({ textDocument }) => (await withMap(textDocument.uri, semanticTokens))!,
  );
  connection.languages.semanticTokens.onRange(
    async ({ textDocument, range }) =>
      (await withMap(textDocument.uri, (open) => semanticTokens(open, range)))!,
  );
  connection.onCodeAction(async (params) => {
    const reading = await workspace.read(params.textDocument.uri);
    return reading ? codeActions(reading, params) : null;
  });

  const own: Answers = {
    'wayout/isMap': ({ uri }) => workspace.isMap(uri),
    'wayout/play': ({ uri, root }) => playAddress(workspace, uri, root),
    'wayout/cellAt': ({ uri, position }) => withMap(uri, (open) => cellUnder(open, position) ?? null),
    'wayout/cellRange': ({ uri, cell }) =>
      withMap(uri, (open) => (cell in open.map.level.tiles ? rangeOfCell(open, cell) : null)),
    'wayout/preview': ({ uri, wiring }) =>
      withMap(uri, async (open) => (await import('./show.ts')).previewOf(open, wiring)),
  };
  for (const [name, answer] of Object.entries(own)) connection.onRequest<unknown, void>(name, answer);
}

async function openInBrowser(
  connection: Connection,
  client: ClientCapabilities,
  uri: string,
): Promise<string> {
  if (client.window?.showDocument?.support) await connection.window.showDocument({ uri, external: true });
  else
    await connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Info,
      message: `Play it at ${uri}`,
    });
  return uri;
}

/** Serves until the editor shuts it down. */
export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(documents);
  const published = new Published();
  let client: ClientCapabilities = {};
  let lastMap = '';
  let due: NodeJS.Timeout | undefined;

  const log = (error: unknown): undefined => void connection.console.error(describeError(error));
  async function publish(): Promise<void> {
    followDisk();
    due = undefined;
    const readings = await Promise.all(documents.keys().map((uri) => workspace.read(uri).catch(log)));
    for (const params of published.update(readings.filter((reading) => reading !== undefined)))
      connection.sendDiagnostics(params).catch(log);
  }
  /** Edits that arrive together are linted once. */
  const schedule = (): void => void (due ??= setTimeout(() => publish().catch(log)));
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
  connection.onExecuteCommand(async ({ command, arguments: given }) =>
    command === PLAY_COMMAND
      ? openInBrowser(connection, client, await playAddress(workspace, given?.[0] ?? lastMap))
      : null,
  );
  answerRequests(connection, workspace);
  documents.listen(connection);
  connection.listen();
}
