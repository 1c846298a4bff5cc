// What the server offers beyond the standard protocol. The VS Code extension shares these.
import type { Position, Range } from 'vscode-languageserver';

export interface Preview {
  readonly title: string;
  /** One line: the size, and whether it can be beaten or why it is not drawn. */
  readonly summary: string;
  /** A PNG in base64, and the map's size in cells. */
  readonly picture?: { readonly png: string; readonly width: number; readonly height: number };
}

/** Each request's parameters and answer. Cells are counted in reading order, from 0. */
interface Requests {
  /** Whether a file, open or not, is a map of a pack. */
  'wayout/isMap': [{ uri: string }, boolean];
  'wayout/preview': [{ uri: string; wiring: boolean }, Preview | null];
  /** An address that plays the map. `root` is where the browser finds the server, if that is behind a proxy. */
  'wayout/play': [{ uri: string; root?: string }, string];
  'wayout/cellAt': [{ uri: string; position: Position }, number | null];
  'wayout/cellRange': [{ uri: string; cell: number }, Range | null];
}

export type Answers = {
  [Name in keyof Requests]: (params: Requests[Name][0]) => Requests[Name][1] | PromiseLike<Requests[Name][1]>;
};

/** Gives undefined while no server is running. */
export type Ask = <Name extends keyof Requests>(
  name: Name,
  params: Requests[Name][0],
) => Promise<Requests[Name][1] | undefined>;
