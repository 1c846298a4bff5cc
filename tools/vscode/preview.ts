// The picture beside the text. The server draws it; this keeps it, and the cursor in it, up to date.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  commands,
  Disposable,
  Selection,
  ViewColumn,
  window,
  type TextEditor,
  type Uri,
  type WebviewPanel,
} from 'vscode';
import type { Ask } from '../lsp/protocol.ts';

export const LANGUAGE = 'wayout';

/** What `preview.html` sends. */
type Message = { wiring: boolean } | { cell: number } | { play: true };

export class PreviewPanel implements Disposable {
  /** The map that is shown. */
  uri?: Uri;
  readonly #ask: Ask;
  #panel?: WebviewPanel;
  #wiring = false;
  #isDrawing = false;
  #isOutdated = false;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  open(uri: Uri): void {
    this.#panel ??= this.#createPanel();
    this.#panel.reveal(undefined, true);
    this.#show(uri);
  }

  refresh(uri: Uri): void {
    if (this.#shows(uri)) void this.#draw();
  }

  dispose(): void {
    this.#panel?.dispose();
  }

  #shows(uri: Uri): boolean {
    return uri.toString() === this.uri?.toString();
  }

  #show(uri: Uri): void {
    this.uri = uri;
    void this.#draw();
  }

  #editor(): TextEditor | undefined {
    return window.visibleTextEditors.find(({ document }) => this.#shows(document.uri));
  }

  #createPanel(): WebviewPanel {
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const options = { enableScripts: true, localResourceRoots: [] };
    const panel = window.createWebviewPanel('wayout.preview', 'Preview', place, options);
    const html = readFileSync(join(__dirname, 'preview.html'), 'utf8');
    panel.webview.html = html.replaceAll('NONCE', randomUUID());
    const listeners = Disposable.from(
      panel.webview.onDidReceiveMessage((message: Message) => this.#receive(message)),
      window.onDidChangeActiveTextEditor(
        (editor) => editor?.document.languageId === LANGUAGE && this.#show(editor.document.uri),
      ),
      window.onDidChangeTextEditorSelection(() => this.#showCursor()),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.#panel = this.uri = undefined;
    });
    return panel;
  }

  /** One picture is drawn at a time, so that fast typing builds no queue. */
  async #draw(): Promise<void> {
    this.#isOutdated = true;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    try {
      while (this.#isOutdated && this.uri) {
        this.#isOutdated = false;
        const uri = this.uri.toString();
        const drawn = await this.#ask('wayout/preview', { uri, wiring: this.#wiring });
        if (!this.#panel) return;
        if (drawn) this.#panel.title = `Preview: ${drawn.title}`;
        await this.#panel.webview.postMessage({
          preview: drawn ?? { summary: 'Open a map to see it here.' },
        });
        await this.#showCursor();
      }
    } finally {
      this.#isDrawing = false;
    }
  }

  async #showCursor(): Promise<void> {
    const editor = this.#editor();
    if (!editor) return;
    const { line, character } = editor.selection.active;
    const uri = editor.document.uri.toString();
    const cursor = await this.#ask('wayout/cellAt', { uri, position: { line, character } });
    await this.#panel?.webview.postMessage({ cursor });
  }

  async #goTo(cell: number): Promise<void> {
    const { uri } = this;
    const range = uri && (await this.#ask('wayout/cellRange', { uri: uri.toString(), cell }));
    if (!range) return;
    const { start, end } = range;
    const viewColumn = this.#editor()?.viewColumn ?? ViewColumn.One;
    const editor = await window.showTextDocument(uri, { viewColumn });
    // The cursor is left at the cell's start, since its end is the next cell.
    editor.selection = new Selection(end.line, end.character, start.line, start.character);
    editor.revealRange(editor.selection);
  }

  async #receive(message: Message): Promise<void> {
    if ('cell' in message) return this.#goTo(message.cell);
    if ('play' in message) return commands.executeCommand('wayout.play', this.uri);
    this.#wiring = message.wiring;
    return this.#draw();
  }
}
