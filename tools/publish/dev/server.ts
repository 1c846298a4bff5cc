import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { lookup } from 'mrmime';
import { UserError } from '../../files/errors.ts';
import { CHANGES_PATH } from '../catalog.ts';
import { contentOf, type Files, type SiteFile } from '../files.ts';
import type { Site } from '../site/assemble.ts';

export const LAST_PORT = 65_535;

export interface DevServer {
  readonly url: string;
  /** Serves this from now on, and refreshes the pages that are open. */
  show(site: Site): void;
}

/** Another name that leads here is some other site's page, trying to read this one. */
function isForLocalhost({ headers }: IncomingMessage): boolean {
  return /^([\w-]+\.)*localhost(:\d+)?$|^(127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(headers.host ?? '');
}

async function fileAt(site: Site, name: string): Promise<SiteFile | undefined> {
  return site.pages.get(name)?.() ?? site.files.get(name);
}

function decodedPath(url: string): string {
  try {
    return decodeURIComponent(url.replace(/\?.*/, '').slice(1));
  } catch {
    return url;
  }
}

/** Gives the port. It takes both addresses of localhost, or a browser could find another program at the other. */
async function listenFrom(port: number, respond: RequestListener): Promise<number> {
  const [v4, v6] = [createServer(respond), createServer(respond)];
  try {
    await once(v4.listen(port, '127.0.0.1'), 'listening');
    const taken = (v4.address() as AddressInfo).port;
    await once(v6.listen(taken, '::1'), 'listening').catch((error: NodeJS.ErrnoException) => {
      // Any other failure is that of a machine without IPv6.
      if (error.code === 'EADDRINUSE') throw error;
    });
    return taken;
  } catch (error) {
    v4.close();
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && port < LAST_PORT) return listenFrom(port && port + 1, respond);
    throw new UserError(`Cannot listen on port ${port} (${code}). Choose another with --port.`);
  }
}

/** Serves a site from memory, on the first free port from `port` on. */
export async function startDevServer(first: Site, port: number): Promise<DevServer> {
  let site = first;
  // An open editor is not refreshed, and may still ask for the data that it was opened with.
  const earlierFiles: Files = new Map();
  const listeners = new Set<ServerResponse>();
  const announce = (listener: ServerResponse): boolean => listener.write(`data: ${site.catalog.buildId}\n\n`);

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (!isForLocalhost(request))
      return response.writeHead(403).end('This server answers only to localhost.');
    response.setHeader('cache-control', 'no-cache');
    const path = decodedPath(request.url ?? '/');
    if (path === CHANGES_PATH) {
      listeners.add(response.writeHead(200, { 'content-type': 'text/event-stream' }));
      return announce(response.on('close', () => listeners.delete(response)));
    }
    if (site.pages.has(`${path}/index.html`))
      return response.writeHead(302, { location: `/${encodeURI(path)}/` }).end();
    const name = path === '' || path.endsWith('/') ? `${path}index.html` : path;
    const content = (await fileAt(site, name)) ?? earlierFiles.get(name);
    const [status, type] = content === undefined ? [404, 'text/html'] : [200, lookup(name) ?? 'text/plain'];
    const body = await contentOf(content ?? (await fileAt(site, '404.html'))!);
    return response
      .writeHead(status, { 'content-type': type.replace(/^text\/.*/, '$&; charset=utf-8') })
      .end(body);
  }

  const taken = await listenFrom(port, (request, response) =>
    respond(request, response).catch((error: Error) =>
      response.writeHead(500, { 'content-type': 'text/plain; charset=utf-8' }).end(error.message),
    ),
  );
  return {
    url: `http://localhost:${taken}/`,
    show(next) {
      for (const [name, content] of site.files)
        if (/\.(txt|json)$/.test(name)) earlierFiles.set(name, content);
      site = next;
      listeners.forEach(announce);
    },
  };
}
