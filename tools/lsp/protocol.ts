// What the server offers beyond the standard protocol. The VS Code extension shares these.
import { RequestType, type Position, type Range } from 'vscode-languageserver-protocol';

/** Takes a map's URI, or plays the map that was last opened or edited. Gives the address that it opened. */
export const PLAY_COMMAND = 'wayout.playMap';

export interface Preview {
  readonly title: string;
  /** One line: the size, and whether it can be beaten or why it is not drawn. */
  readonly summary: string;
  /** A PNG in base64, and the map's size in cells. */
  readonly picture?: { readonly png: string; readonly width: number; readonly height: number };
}

/** Whether a file, open or not, is a map of a pack. */
export const IS_MAP = new RequestType<{ uri: string }, boolean, void>('wayout/isMap');
export const PREVIEW = new RequestType<{ uri: string; wiring: boolean }, Preview | null, void>('wayout/preview');
/** Cells are counted in reading order, from 0. */
export const CELL_AT = new RequestType<{ uri: string; position: Position }, number | null, void>('wayout/cellAt');
export const CELL_RANGE = new RequestType<{ uri: string; cell: number }, Range | null, void>('wayout/cellRange');
