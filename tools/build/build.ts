import { fileURLToPath } from 'node:url';
import { bundleApi } from './api.ts';
import { bundleCli } from './bundle.ts';
import { generateSchemas } from './schemas.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
await generateSchemas(root);
await bundleCli(root);
await bundleApi(root);
