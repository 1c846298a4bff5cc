import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/**
 * A CDN on loopback, in front of the host at `origin`. It keeps each answer until it is purged, whatever a request
 * asks for, and lets browsers keep it for a year. As with a rule for a whole folder, that holds for a 404 too.
 */
export async function serveThroughCdn(origin: string) {
  const copies = new Map<string, { status: number; type: string; body: Buffer }>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, origin);
    if (!copies.has(pathname)) {
      const answer = await fetch(new URL(pathname, origin));
      const body = Buffer.from(await answer.arrayBuffer());
      copies.set(pathname, { status: answer.status, type: answer.headers.get('content-type') ?? '', body });
    }
    const { status, type, body } = copies.get(pathname);
    const headers = {
      'content-type': type,
      'cache-control': 'public, max-age=31536000',
      vary: 'Accept-Encoding',
    };
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    purge(paths = /./) {
      for (const path of copies.keys()) if (paths.test(path)) copies.delete(path);
    },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
