// Astro compiles the site into a renderer, which knows nothing of any pack or base path. tools/publish runs it.
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { defineConfig, passthroughImageService } from 'astro/config';
import { build } from 'esbuild';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const adapter: AstroIntegration = {
  name: 'wayout',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'wayout',
        serverEntrypoint: here('server/entry.ts'),
        exports: ['renderer'],
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
    // The service workers and the renderer must each be one file that stands alone.
    'astro:build:done': async () => {
      const common = { bundle: true, outdir: 'compiled' };
      const workers = [here('offline/worker.ts'), here('offline/retiring-worker.ts')];
      await build({ ...common, entryPoints: workers, minify: true });
      await build({
        ...common,
        entryPoints: { renderer: 'compiled/server/entry.mjs' },
        platform: 'node',
        format: 'esm',
      });
    },
  },
};

/**
 * Astro 5 leaves an attribute unescaped when its value is an http address with an ampersand,
 * so a level titled `http://x/?&"><b>` would break out of it.
 */
const escapeEveryAttribute = {
  name: 'wayout:escape-every-attribute',
  transform: (code: string, id: string): string | undefined =>
    id.endsWith('/astro/dist/runtime/server/render/util.js')
      ? code.replace('toAttributeString(value, false)', 'toAttributeString(value)')
      : undefined,
};

export default defineConfig({
  srcDir: here('.'),
  outDir: './compiled',
  cacheDir: './cache',
  output: 'server',
  adapter,
  image: { service: passthroughImageService() },
  // The content security policy allows nothing inline.
  build: { assets: 'assets', inlineStylesheets: 'never' },
  vite: {
    cacheDir: './cache/vite',
    plugins: [escapeEveryAttribute],
    build: { assetsInlineLimit: 0, reportCompressedSize: false },
    css: { postcss: {} },
    esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
    worker: { format: 'es' },
    ssr: { noExternal: true },
    optimizeDeps: { noDiscovery: true },
    experimental: {
      // Scripts and styles find each other by relative paths, so that they work under any base.
      renderBuiltUrl(file, { ssr, hostType }) {
        return hostType === 'css' ? `./${posix.basename(file)}` : { relative: !ssr };
      },
    },
  },
});
