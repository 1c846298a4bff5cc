// The small key is silver, like the lock that it fits. The exit's key is gold.
import { cell, draw, ink, type SpriteSheet } from '../../art/sprite.ts';

const KEY = ink('.wwl. wl.lS l...S ll.SS .lSS. ..l.. ..lS. ..l.. ..lSS ..S..');

const SHUT = draw(`
  kkkkkkkkkkkkkkkk
  ktNNUtNNNUtNNNUk
  kNnnUNnnnUNnnnUk
  kSlSSSSSSSSSSlsk
  kDDDDDkkkkDDDDDk
  kNnnUkwllSkNnnUk
  kNnnklkkkkSknnUk
  kNnkkkkkkkkkknUk
  kNnkwwllllllknUk
  kNnkwllkkllSknUk
  kNnklllkkllSknUk
  kSlkllllklSSklsk
  kDDkSSSSSSssKDDk
  kNnnkkkkkkkknnUk
  knUUunUUUunUUUuk
  kkkkkkkkkkkkkkkk
`);

const POST = draw('kkk kNk knk kkk');
const SILL = draw('.uUUUUUUUUu. uUnUUnUUUnUu .uuuuuuuuuu.');

export default (): SpriteSheet => ({
  'small-key': cell([KEY, 4, 2]),
  'locked-door/shut': SHUT,
  'locked-door/open': cell([SILL, 2, 7], [POST, 0, 0], [POST, 13, 0], [POST, 0, 12], [POST, 13, 12]),
});
