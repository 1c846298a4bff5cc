// The start, the exit, the key and the spikes.
import { stack } from '../compose.ts';
import { draw, recolour, type Sprite, type SpriteSheet } from '../sprite.ts';

const START = draw(`
  .....kkkkkk.....
  ...kkBBccBBkk...
  ..kBccaaaaccBk..
  .kBcaaabbaaacBk.
  .kcaabbaabbaack.
  kBcabaaccaabacBk
  kBaabacwwcabaaBk
  kcabacwccwcaback
  kcabacwccwcaback
  kBaabacwwcabaaBk
  kBcabaaccaabacBk
  .kcaabbaabbaack.
  .kBcaaabbaaacBk.
  ..kBccaaaaccBk..
  ...kkBBccBBkk...
  .....kkkkkk.....
`);

/** Steps up to daylight, through an arch. */
const EXIT_OPEN = draw(`
  ....kkkGGkkk....
  ..kklwkGgkwlkk..
  .klwlSkkkkSlwlk.
  .kwSkkGwwGkkSwk.
  klSkGwwwwwwGkSlk
  kSskGwwwwwwGksSk
  klkGwwwwwwwwGklk
  kSkGwwwwwwwwGkSk
  kskGwwwwwwwwGksk
  klkgGGGGGGGGgklk
  kSkGwwwwwwwwGkSk
  kskgggggggggggsk
  klkGGGwwwwGGGklk
  kSkEggggggggEkSk
  kskgGGGGGGGGgksk
  kkkEEEEEEEEEEkkk
`);

const EXIT_SHUT = draw(`
  ....kkkGGkkk....
  ..kklwkGgkwlkk..
  .klwlSkkkkSlwlk.
  .kwSkkgEEgkkSwk.
  klSkgEgEEgEgkSlk
  kSskgEkkkkEgksSk
  klkEgkykkykgEklk
  kSkskkykkykkskSk
  kskEkyyyyyykEksk
  klkEkyykkyOkEklk
  kSkEkyykkyOkEkSk
  kskskOOOOookSksk
  klkEgkkkkkkgEklk
  kSkEgEgEEgEgEkSk
  kskGGGGGGGGGGksk
  kkkkkkkkkkkkkkkk
`);

const KEY = draw(`
  ................
  ................
  .............w..
  ............wyw.
  ..kkkk.......w..
  .kwwyyk.........
  kwyOOyykkkkkkkk.
  kwOkkOywwwyyyyyk
  kyOkkkyOOOOyOOyk
  kyykkyyokkkykkyk
  kOyyyyOk..kOkkOk
  .kOOOok....k..k.
  ..kkkk..........
  ................
  ................
  ................
`);

const SPIKE_BED = draw(`
  ................
  .kkkkkkkkkkkkkk.
  .kssssssssssssk.
  .kDDDDDDDDDDDDk.
  .kDDDDDDDDDDDDk.
  .kDkkkkDDkkkkDk.
  .kDkmmkDDkmmkDk.
  .kDssssDDssssDk.
  .kDDDDDDDDDDDDk.
  .kDDDDDDDDDDDDk.
  .kDDDDDDDDDDDDk.
  .kDkkkkDDkkkkDk.
  .kDkmmkDDkmmkDk.
  .kDssssDDssssDk.
  .kkkkkkkkkkkkkk.
  ................
`);

const TIP = draw(`
  ......
  ......
  ......
  ......
  ..kk..
  .kwSk.
  .OlsO.
  .oooo.
`);

const BLADE = draw(`
  ..k...
  .kwk..
  .kwk..
  .kwSk.
  kwlSk.
  kwlSsk
  kllSsk
  .rrrr.
`);

function spikes(bed: Sprite, spike: Sprite): Sprite {
  const pair = stack(16, spike.length, [
    [spike, 2, 0],
    [spike, 8, 0],
  ]);
  return stack(16, 16, [
    [bed, 0, 0],
    [pair, 0, 0],
    [pair, 0, 6],
  ]);
}

export function goalSprites(): SpriteSheet {
  return {
    start: START,
    'exit/open': EXIT_OPEN,
    'exit/shut': EXIT_SHUT,
    key: KEY,
    'spikes/safe': recolour(SPIKE_BED, { m: 'r' }),
    'spikes/warning': spikes(recolour(SPIKE_BED, { s: 'o', D: 'U' }), TIP),
    'spikes/deadly': spikes(recolour(SPIKE_BED, { s: 'r', D: 'm' }), BLADE),
  };
}
