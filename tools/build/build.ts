import { fileURLToPath } from 'node:url';
import { bundleCli } from './bundle.ts';
import { generateSchemas } from './schemas.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
await generateSchemas(root);
await bundleCli(root);
