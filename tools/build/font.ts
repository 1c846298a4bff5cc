// sharp reads only TrueType, and the package of the font for social cards has only the web's formats.
import { existsSync, readFileSync } from 'node:fs';
import { writeAtomic } from '../files/write.ts';
import { UNIFONT } from '../preview/lettering.ts';
import { licencesOf } from './licences.ts';

const SOURCE = 'node_modules/@fontsource/unifontex/files/unifontex-latin-400-normal.woff2';

export async function unpackFont(): Promise<void> {
  if (existsSync(UNIFONT)) return;
  const { decompress } = await import('wawoff2');
  writeAtomic(`${UNIFONT}.licence.txt`, licencesOf([SOURCE]));
  writeAtomic(UNIFONT, await decompress(readFileSync(SOURCE)));
}
