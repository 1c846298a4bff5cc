import { join } from 'node:path';
import { build } from 'esbuild';

/** Bundles what the package exports into `dist/api.mjs`. */
export async function bundleApi(root: string): Promise<void> {
  await build({
    entryPoints: [join(root, 'tools/api/index.ts')],
    outfile: join(root, 'dist/api.mjs'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: ['sharp'],
  });
}
