import { cell, draw, recolour, type Sprite, type SpriteSheet } from '../../art/sprite.ts';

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
  return cell([bed, 0, 0], [spike, 2, 0], [spike, 8, 0], [spike, 2, 6], [spike, 8, 6]);
}

export default (): SpriteSheet => ({
  'spikes/safe': recolour(SPIKE_BED, { m: 'r' }),
  'spikes/warning': spikes(recolour(SPIKE_BED, { s: 'o', D: 'U' }), TIP),
  'spikes/deadly': spikes(recolour(SPIKE_BED, { s: 'r', D: 'm' }), BLADE),
});
