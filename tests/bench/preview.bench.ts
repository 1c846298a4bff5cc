import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatePack, median, report, scratchFolder, timesNodeStart, timeWayout } from './measure.ts';

const preview = (pack: string, out = scratchFolder(), cache = scratchFolder()) =>
  timeWayout(['preview', pack, '--out', out], { env: { WAYOUT_CACHE_DIR: cache } });

const pack = generatePack(100);

const [out, cache] = [scratchFolder(), scratchFolder()];
preview(pack, out, cache);
const again = timesNodeStart(() => preview(pack, out, cache), 3);
report('previews of 100 maps of 80×55, with nothing changed', again, '×', { atMost: 5 });

const changed = scratchFolder();
for (const name of readdirSync(pack)) {
  const text = readFileSync(join(pack, name), 'utf8');
  // A torch takes the place of a floor cell near the middle.
  const at = text.indexOf('.', text.length >> 1);
  writeFileSync(join(changed, name), `${text.slice(0, at)}T${text.slice(at + 1)}`);
}
const ratios = [1, 2, 3].map(
  () => timeWayout(['diff', pack, changed, '--out', scratchFolder()]) / preview(changed),
);
report('diff --out of 100 changed maps, against their previews', median(ratios), '×', { atMost: 2.5 });
