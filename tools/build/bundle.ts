import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';

/** Loaded from node_modules, and only by the commands that need them. */
const HEAVY_PACKAGES = ['astro', 'sharp'];

/** Bundles the command line into `dist/`: one file starts much faster than a tree of modules. */
export async function bundleCli(root: string): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { wayout: 'tools/cli/main.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: HEAVY_PACKAGES,
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    write: false,
  });
  for (const file of outputFiles) {
    await mkdir(dirname(file.path), { recursive: true });
    await writeFileAtomic(file.path, file.text, { mode: 0o755, fsync: false });
  }
}
