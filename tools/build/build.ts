// `npm run build` makes schema/generated and dist. Compiling the site is most of its time, and --code-only skips that.
import { parseArgs } from 'node:util';
import { buildAtlas } from '../../game/art/atlas.ts';
import { writeBuiltAtlas } from '../preview/built-atlas.ts';
import { bundleCode } from './bundle.ts';
import { unpackFont } from './font.ts';
import { generateSchemas } from './schemas.ts';
import { compileSite } from './site.ts';

const { values } = parseArgs({ options: { 'code-only': { type: 'boolean' } } });

await generateSchemas(process.cwd());
writeBuiltAtlas(buildAtlas());
await bundleCode();
await unpackFont();
if (!values['code-only']) await compileSite();
