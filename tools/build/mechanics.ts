// Runs before the rest of the build, which imports what it writes.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { MECHANICS } from '../../game/mechanics/list.ts';

const PARTS = ['rules', 'deeds', 'play', 'look', 'art'];

const identifier = (name: string): string => name.replaceAll('-', '_');

const folder = new URL('../../game/mechanics/generated/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const part of PARTS) {
  const names = MECHANICS.filter((name) => existsSync(new URL(`../${name}/${part}.ts`, folder)));
  const lines = [
    '// Made from ../list.ts by `npm run build`.',
    ...names.map((name) => `import ${identifier(name)} from '../${name}/${part}.ts';`),
    `export default { ${names.map(identifier).join(', ')} };\n`,
  ];
  writeFileSync(new URL(`${part}.ts`, folder), lines.join('\n'));
}
