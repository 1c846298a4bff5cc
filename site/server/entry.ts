import type { SSRManifest } from 'astro';
import { App } from 'astro/app';
import type { Catalog } from '../../tools/publish/catalog.ts';
import type { Renderer } from '../../tools/publish/compile.ts';
import { galleryPaths } from '../routes.ts';

const NOT_FOUND_ROUTE = '/404';

function pathsOf(manifest: SSRManifest, catalog: Catalog): string[] {
  const fixed = manifest.routes
    .map(({ routeData }) => routeData)
    .filter(({ origin, params }) => origin === 'project' && params.length === 0)
    .map(({ route, type }) => {
      if (route === NOT_FOUND_ROUTE) return '404.html';
      return type === 'page' && route !== '/' ? `${route.slice(1)}/` : route.slice(1);
    });
  const levels = catalog.levels.flatMap(({ slug }) => [`levels/${slug}/`, `levels/${slug}/embed/`]);
  return [...new Set([...fixed, ...galleryPaths(catalog.levels.length), ...levels])];
}

export function createExports(manifest: SSRManifest): { renderer: Renderer } {
  const app = new App(manifest, false);
  const renderer: Renderer = {
    paths: (catalog) => pathsOf(manifest, catalog),
    async render(path, catalog) {
      const route = path === '404.html' ? NOT_FOUND_ROUTE : `/${encodeURI(path)}`;
      const request = new Request(new URL(route, 'http://localhost'));
      const response = await app.render(request, { locals: { catalog } });
      if (!response.ok && route !== NOT_FOUND_ROUTE) {
        throw new Error(`The page ${route} could not be rendered (status ${response.status}).`);
      }
      // Only Astro's own tags match: in a level's text, "<" is escaped between tags, and quotes within them.
      const assetTag = /(<link rel="stylesheet" href="|<script type="module" src=")\//g;
      return (await response.text()).replace(assetTag, (_, tag: string) => tag + catalog.base);
    },
  };
  return { renderer };
}
