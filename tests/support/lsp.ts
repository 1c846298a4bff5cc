import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node.js';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { serve } from '../../tools/lsp/server.ts';

/** An editor that speaks JSON-RPC over two streams. Files are named from `folder`. */
export async function connectEditor(folder: string, input, output, capabilities = {}) {
  const rpc = createMessageConnection(new StreamMessageReader(input), new StreamMessageWriter(output));
  const uriOf = (name: string) => pathToFileURL(join(folder, name)).href;
  const documents = new Map<string, TextDocument>();
  const published = new Map();
  const waiting = new Set<() => void>();
  rpc.onNotification('textDocument/publishDiagnostics', (params) => {
    published.set(params.uri, params);
    for (const check of waiting) check();
  });
  rpc.listen();
  const server = await rpc.sendRequest('initialize', { processId: null, rootUri: uriOf(''), capabilities });
  await rpc.sendNotification('initialized', {});

  /** Waits until the diagnostics of a file's latest version pass a test. */
  const diagnostics = (name: string, test = (found) => Boolean(found)) =>
    new Promise((resolve) => {
      const check = () => {
        const latest = published.get(uriOf(name));
        if (!latest || latest.version !== documents.get(name)?.version || !test(latest.diagnostics)) return;
        waiting.delete(check);
        resolve(latest.diagnostics);
      };
      waiting.add(check);
      check();
    });
  const change = (name: string, contentChanges) => {
    const document = documents.get(name);
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    void rpc.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
    return diagnostics(name);
  };
  return {
    rpc,
    server,
    published,
    uriOf,
    diagnostics,
    change,
    open(name: string, text: string) {
      const textDocument = { uri: uriOf(name), languageId: 'plaintext', version: 1, text };
      documents.set(name, TextDocument.create(textDocument.uri, '', 1, text));
      void rpc.sendNotification('textDocument/didOpen', { textDocument });
    },
    close(name: string) {
      documents.delete(name);
      void rpc.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
    },
    ask: (method: string, name: string, params = {}) =>
      rpc.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, ...params }),
    /** The position where some text first stands, or `after` units further on. */
    find(name: string, text: string, after = 0) {
      const document = documents.get(name);
      return { position: document.positionAt(document.getText().indexOf(text) + after) };
    },
    textIn: (name: string, range) => documents.get(name).getText(range),
    edited: (name: string, edits) =>
      TextDocument.applyEdits(documents.get(name), edits.changes?.[uriOf(name)] ?? edits),
  };
}

/** An editor whose server runs in this process. */
export function editorInProcess(folder: string, capabilities = {}) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)));
  return connectEditor(folder, down, up, capabilities);
}
