import { buildAtlas } from '../../game/art/atlas.ts';
import { writeBuiltAtlas } from '../preview/built-atlas.ts';
import { packageRoot } from '../files/package.ts';
import { bundleApi } from './api.ts';
import { bundleCli } from './bundle.ts';
import { generateSchemas } from './schemas.ts';

const root = packageRoot();
await generateSchemas(root);
await bundleCli(root);
await bundleApi(root);
writeBuiltAtlas(buildAtlas());
