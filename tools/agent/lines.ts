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
