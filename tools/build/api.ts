import { join } from 'node:path';
import { build } from 'esbuild';

/** Bundles what the package exports into `dist/api.js`. */
export async function bundleApi(root: string): Promise<void> {
  await build({
    entryPoints: [join(root, 'tools/api/index.ts')],
    outfile: join(root, 'dist/api.js'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: ['sharp'],
  });
}
