// Runs before the rest of the build, which imports what it writes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { MECHANICS } from '../../game/mechanics/list.ts';

const PARTS = ['rules', 'play', 'look', 'art'];

const folder = new URL('../../game/mechanics/generated/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const part of PARTS) {
  const lines = [
    '// Made from ../list.ts by `npm run build`.',
    ...MECHANICS.map((name) => `import ${name} from '../${name}/${part}.ts';`),
    `export default { ${MECHANICS.join(', ')} };\n`,
  ];
  writeFileSync(new URL(`${part}.ts`, folder), lines.join('\n'));
}
