import { generatePack, report, scratchFolder, timesNodeStart, timeWayout } from './measure.ts';

const preview = (pack: string, out = scratchFolder(), cache = scratchFolder()) =>
  timeWayout(['preview', pack, '--out', out], { env: { WAYOUT_CACHE_DIR: cache } });

const pack = generatePack(100);
const fresh = timesNodeStart(() => preview(pack), 3);
report('previews of 100 maps of 80×55', fresh, '×', { atMost: 25 });

const [out, cache] = [scratchFolder(), scratchFolder()];
preview(pack, out, cache);
const again = timesNodeStart(() => preview(pack, out, cache), 3);
report('the same again, with nothing changed', again, '×', { atMost: 10 });
