import { stack } from '../../art/compose.ts';
import { draw, recolour, type Sprite, type SpriteSheet } from '../../art/sprite.ts';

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

export default (): SpriteSheet => ({
  'spikes/safe': recolour(SPIKE_BED, { m: 'r' }),
  'spikes/warning': spikes(recolour(SPIKE_BED, { s: 'o', D: 'U' }), TIP),
  'spikes/deadly': spikes(recolour(SPIKE_BED, { s: 'r', D: 'm' }), BLADE),
});
