// JSON Lines between a program and a turn-based game: a request in, a response out.
import {
  ACTION,
  FRAME_SIDE,
  frameRows,
  MAX_REASONING_BYTES,
  type Action,
  type TurnGame,
} from '../../game/turn/index.ts';

export const MAX_LINE_LENGTH = 256 * 1024;

const SHAPE = 'A request is one JSON object on a line, such as {"id": 4}.';

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isWholeUpTo(most: number, value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
}

/** The action that a line asks for, or what is wrong with the line. */
function readRequest(line: string): Action | string {
  if (line.length > MAX_LINE_LENGTH) return `The line is longer than ${MAX_LINE_LENGTH} characters.`;
  let request: unknown;
  let reasoningBytes: number;
  try {
    request = JSON.parse(line.trim());
    if (!isObject(request)) return SHAPE;
    reasoningBytes = Buffer.byteLength(JSON.stringify(request.reasoning ?? null));
  } catch {
    return `The line cannot be read as JSON. ${SHAPE}`;
  }
  const { id, data, reasoning = null } = request;
  if (!isWholeUpTo(ACTION.click, id))
    return `"id" must be a whole number from ${ACTION.reset} to ${ACTION.click}.`;
  if (reasoningBytes > MAX_REASONING_BYTES)
    return `"reasoning" may hold at most ${MAX_REASONING_BYTES} bytes.`;
  if (id !== ACTION.click) return { id, data: {}, reasoning };
  const last = FRAME_SIDE - 1;
  if (isObject(data) && isWholeUpTo(last, data.x) && isWholeUpTo(last, data.y)) {
    return { id, data: { x: data.x, y: data.y }, reasoning };
  }
  return `A click needs "data": {"x", "y"}, each a whole number from 0 to ${last}.`;
}

/** A bad line leaves the game as it was. */
export function answer(game: TurnGame, line: string): object {
  const action = readRequest(line);
  if (typeof action === 'string') return { error: action };
  const response = game.perform(action);
  return { ...response, frame: response.frame.map(frameRows) };
}

/**
 * The lines of a stream, each cut one character past the limit, so that an endless one takes no more memory.
 * Node's `readline` has no limit, and from Node 24 also splits at U+2028, which a JSON string may hold.
 */
export async function* linesOf(chunks: AsyncIterable<string>, limit: number): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line += part.slice(0, limit + 1 - line.length);
    }
  }
  yield line;
}
