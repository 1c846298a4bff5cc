// Astro compiles the site into a renderer, which knows nothing of any pack or base path. tools/build/site.ts runs it.
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { defineConfig, passthroughImageService } from 'astro/config';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const adapter: AstroIntegration = {
  name: 'wayout',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'wayout',
        serverEntrypoint: here('server/entry.ts'),
        exports: ['pagesOf'],
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
  },
};

export default defineConfig({
  srcDir: here('.'),
  output: 'server',
  adapter,
  image: { service: passthroughImageService() },
  // The content security policy allows nothing inline.
  build: { assets: 'assets', inlineStylesheets: 'never' },
  vite: {
    resolve: { alias: { 'astro/compiler-runtime': here('server/runtime.ts') } },
    build: {
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // A request costs more than a few kilobytes, so small scripts join others that the same pages load.
      rollupOptions: { output: { experimentalMinChunkSize: 6000 } },
    },
    css: { postcss: {} },
    esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
    worker: { format: 'es' },
    optimizeDeps: { noDiscovery: true },
    experimental: {
      // Scripts and styles find each other by relative paths, so that they work under any base.
      renderBuiltUrl(file, { ssr, hostType }) {
        return hostType === 'css' ? `./${posix.basename(file)}` : { relative: !ssr };
      },
    },
  },
});
