import type { SSRManifest } from 'astro';
import { App } from 'astro/app';
import type { Catalog, PagesOf } from '../../tools/publish/catalog.ts';
import { galleryPaths, hasPage } from '../routes.ts';
import { workerScript } from './worker-script.ts';

const NOT_FOUND = '404/';

/** Relative to the base. A page's path ends with a slash, and that of a feed does not. */
function pathsOf(manifest: SSRManifest, catalog: Catalog): string[] {
  const { levels } = catalog;
  const fixed = manifest.routes
    .map(({ routeData }) => routeData)
    .filter(({ origin, params }) => origin === 'project' && params.length === 0)
    .map(({ route, type }) => (type === 'page' && route !== '/' ? `${route}/` : route).slice(1))
    .filter((path) => hasPage(catalog, path));
  const ofLevels = levels.flatMap(({ slug }) => [`levels/${slug}/embed/`, `levels/${slug}/`]);
  return [...new Set([...ofLevels, ...galleryPaths(levels.length), ...fixed])];
}

function fileOf(path: string): string {
  if (path === NOT_FOUND) return '404.html';
  return path === '' || path.endsWith('/') ? `${path}index.html` : path;
}

/** The manifest tells Astro where each page's scripts and styles are. */
function underBase(manifest: SSRManifest, base: string): SSRManifest {
  const routes = manifest.routes.map((route) => ({
    ...route,
    styles: route.styles.map((style) =>
      style.type === 'external' ? { ...style, src: base + style.src.slice(1) } : style,
    ),
  }));
  return { ...manifest, routes, assetsPrefix: base };
}

async function render(app: App, path: string, catalog: Catalog): Promise<string> {
  const request = new Request(new URL(`/${encodeURI(path)}`, 'http://localhost'));
  const response = await app.render(request, { locals: { catalog } });
  if (response.ok || path === NOT_FOUND) return response.text();
  throw new Error(`The page /${path} could not be rendered (status ${response.status}).`);
}

export function createExports(manifest: SSRManifest): { pagesOf: PagesOf } {
  const pagesOf: PagesOf = (catalog, fileUrls) => {
    const app = new App(underBase(manifest, catalog.base), false);
    const paths = pathsOf(manifest, catalog);
    const pageUrls = paths.filter((path) => path !== NOT_FOUND).map((path) => catalog.base + encodeURI(path));
    const pages = new Map(paths.map((path) => [fileOf(path), () => render(app, path, catalog)]));
    return pages.set('sw.js', () => workerScript(catalog, [...fileUrls, ...pageUrls]));
  };
  return { pagesOf };
}
