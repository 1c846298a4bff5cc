// Starts the language server, and tells it about the maps and JSON files that are open.
import {
  commands,
  env,
  languages,
  window,
  workspace,
  type ExtensionContext,
  type TextDocument,
  Uri,
} from 'vscode';
import {
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  LanguageClient,
  TextDocumentSyncKind,
} from 'vscode-languageclient/node.js';
import type { Ask } from '../lsp/protocol.ts';
import { serverCommand } from './find-server.ts';
import { LANGUAGE, PreviewPanel } from './preview.ts';

const NOT_FOUND =
  'wayout was not found. Install it in this project or set "wayout.path", then run "Wayout: Restart the Server".';

let client: LanguageClient | undefined;
const ask: Ask = async (name, params) => (client?.isRunning() ? client.sendRequest(name, params) : undefined);
const preview = new PreviewPanel(ask);
/** Someone who changes a map back to plain text is left in peace. */
const claimed = new WeakSet<TextDocument>();

/** Maps end in `.txt` as other files do, so only the server can tell which they are. */
async function claimIfMap(document?: TextDocument): Promise<void> {
  if (document?.languageId !== 'plaintext' || claimed.has(document)) return;
  if (!(await ask('wayout/isMap', { uri: document.uri.toString() })) || claimed.has(document)) return;
  claimed.add(document);
  await languages.setTextDocumentLanguage(document, LANGUAGE);
}

/** The server sees unsaved JSON, but is not offered as its formatter or for anything else. */
function shareJson(to: LanguageClient): void {
  const documentSelector = [{ scheme: 'file', pattern: '**/*.json' }];
  const registerOptions = { documentSelector, syncKind: TextDocumentSyncKind.Incremental } as const;
  to.getFeature(DidOpenTextDocumentNotification.method).register({ id: 'json', registerOptions });
  to.getFeature(DidChangeTextDocumentNotification.method).register({ id: 'json', registerOptions });
  to.getFeature(DidCloseTextDocumentNotification.method).register({ id: 'json', registerOptions });
}

/** Says whether there was a server to start. */
async function start(): Promise<boolean> {
  await deactivate();
  const folders = (workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
  const server = serverCommand(folders, workspace.getConfiguration('wayout').get('path'));
  if (!server) return false;
  const started = new LanguageClient('wayout', server, {
    documentSelector: [{ scheme: 'file', language: LANGUAGE }],
    middleware: {
      // They come whenever a map or its pack has changed.
      handleDiagnostics(uri, diagnostics, next) {
        next(uri, diagnostics);
        preview.refresh(uri);
      },
    },
  });
  client = started;
  started.onDidChangeState(() => {
    if (!started.isRunning()) return;
    // The client makes its own features ready in the same turn.
    setTimeout(() => {
      shareJson(started);
      workspace.textDocuments.forEach((document) => void claimIfMap(document));
    });
  });
  await started.start();
  return true;
}

async function restart(): Promise<void> {
  if (!(await start())) void window.showErrorMessage(NOT_FOUND);
}

/** In a remote window the page is reached through a forwarded port, or under a path of the editor's own address. */
async function play(map: Uri): Promise<void> {
  const uri = map.toString();
  const local = await ask('wayout/play', { uri });
  if (!local) return;
  const root = await env.asExternalUri(Uri.parse(new URL('/', local).href));
  const address = root.path === '/' ? local : await ask('wayout/play', { uri, root: root.toString() });
  if (address) await env.openExternal(Uri.parse(address));
}

/** A command that works on the map whose button was pressed, or that is being edited or previewed. */
function mapCommand(run: (uri: Uri) => unknown): (uri?: Uri) => Promise<unknown> {
  return async (uri = window.activeTextEditor?.document.uri ?? preview.uri) => {
    if (!client?.isRunning()) await restart();
    if (!client) return undefined;
    const isMap = uri && (await ask('wayout/isMap', { uri: uri.toString() }));
    return isMap ? run(uri) : window.showInformationMessage('Open a map of a pack first.');
  };
}

export async function activate({ subscriptions }: ExtensionContext): Promise<void> {
  subscriptions.push(
    preview,
    workspace.onDidOpenTextDocument(claimIfMap),
    workspace.onDidSaveTextDocument(claimIfMap),
    window.onDidChangeActiveTextEditor((editor) => claimIfMap(editor?.document)),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('wayout') && restart()),
    commands.registerCommand('wayout.restart', restart),
    commands.registerCommand('wayout.preview', mapCommand(preview.open.bind(preview))),
    commands.registerCommand('wayout.play', mapCommand(play)),
  );
  if (await start()) return;
  // Many projects have a manifest.json and no use for wayout, so only one with our config is told that it is missing.
  const configs = await workspace.findFiles('**/wayout.config.json', '**/node_modules', 1);
  if (configs.length > 0) void window.showWarningMessage(NOT_FOUND);
}

export async function deactivate(): Promise<void> {
  const running = client?.isRunning() && client;
  client = undefined;
  if (running) await running.stop();
}
