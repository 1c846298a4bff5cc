// Levers, plates, gates and their badges. `R` and `r` stand for the two shades of a circuit's colour.
import {
  cell,
  draw,
  inEachInk,
  mirror,
  recolour,
  stack,
  turned,
  type SpriteSheet,
} from '../../art/sprite.ts';
import type { Mark } from '../../art/terrain/inks.ts';

const MARK_SHAPES: Record<Mark, string> = {
  heart: 'RR.RR RRRRR RRRRR .RRR. ..R..',
  ring: '.RRR. R...R R...R R...R .RRR.',
  triangle: 'R.... RR... RRR.. RRRR. RRRRR',
  cross: 'R...R .R.R. ..R.. .R.R. R...R',
  diamond: '..R.. .RRR. RRRRR .RRR. ..R..',
  moon: '.RRRR RRR.. RR... RRR.. .RRRR',
  bars: 'RRRRR ..... RRRRR ..... RRRRR',
  plus: '..R.. ..R.. RRRRR ..R.. ..R..',
  hourglass: 'RRRRR .RRR. ..R.. .RRR. RRRRR',
};

const BADGE = draw('.kkkkk. kkkkkkk kkkkkkk kkkkkkk kkkkkkk kkkkkkk .kkkkk.');

const LEVER_BASE = draw(`
  ..kkkkkkkkkkk...
  .klllkkkkklllk..
  .kSSSSSSSSSSSk..
  .kRRsssssssRRk..
  .kRRsssssssRRk..
  .kRRsssssssRRk..
  .krrDDDDDDDrrk..
  kDDDDDDDDDDDDDk.
  kkkkkkkkkkkkkkk.
`);

const HANDLE = draw(`
  .kkk...........
  kwRRk..........
  kRRRk..........
  kRRrkk.........
  .kkkwSk........
  ....kwSk.......
  .....kwSk......
  ......kSk......
`);

const PLATE_UP = draw(`
  ................
  .kkkkkkkkkkkkk..
  kkRRRRRRRRRRRkk.
  kRwlllllllllwRk.
  kRlSSSSSSSSSlRk.
  kRlSSSSSSSSSlRk.
  kRlSSSSSSSSSlRk.
  kRlSSSSSSSSSlRk.
  kRlSSSSSSSSSlRk.
  kRlSSSSSSSSSlRk.
  kRlSSSSSSSSSlRk.
  kRRRRRRRRRRRRRk.
  krrrrrrrrrrrrrk.
  kkrrrrrrrrrrrkk.
  .kkkkkkkkkkkkk..
  ................
`);

const PLATE_DOWN = draw(`
  ................
  ................
  .kkkkkkkkkkkkk..
  kkKKKKKKKKKKKkk.
  kKrrrrrrrrrrrKk.
  kKrDDDDDDDDDrKk.
  kKrDDDDDDDDDrKk.
  kKrDDDDDDDDDrKk.
  kKrDDDDDDDDDrKk.
  kKrDDDDDDDDDrKk.
  kKrDDDDDDDDDrKk.
  kKrDDDDDDDDDrKk.
  kKrDDDDDDDDDrKk.
  kkrrrrrrrrrrrkk.
  .sssssssssssss..
  ................
`);

/** A portcullis seen from the front, for a wall that runs across. */
const GATE_ACROSS = draw(`
  kkkkkkkkkkkkkkkk
  RRRRRRRRRRRRRRRR
  RwRRRRRRRRRRRwRR
  rrrrrrrrrrrrrrrr
  kkkkkkkkkkkkkkkk
  klsKklsKklsKklsK
  klsKklsKklsKklsK
  klsKklsKklsKklsK
  klsKklsKklsKklsK
  kkkkkkkkkkkkkkkk
  RRRRRRRRRRRRRRRR
  rrrrrrrrrrrrrrrr
  kkkkkkkkkkkkkkkk
  kSsk.SskkSsk.Ssk
  kSsk.SskkSsk.Ssk
  .kk..kk..kk..kk.
`);

const GATE_DOWN = draw(`
  kRRrkkkkkkkkRRrk
  kRwrlSSSSSSSRwrk
  kRRrDDDDDDDDRRrk
  kRRrKKKKKKKKRRrk
  kRRrkkkkkkkkRRrk
  kRRrlSSSSSSSRRrk
  kRRrDDDDDDDDRRrk
  kRRrKKKKKKKKRRrk
  kRRrkkkkkkkkRRrk
  kRRrlSSSSSSSRRrk
  kRRrDDDDDDDDRRrk
  kRRrKKKKKKKKRRrk
  kRRrkkkkkkkkRRrk
  kRwrlSSSSSSSRwrk
  kRRrDDDDDDDDRRrk
  kRRrKKKKKKKKRRrk
`);

/** Bars that join up every way, for a panel that is more than one cell thick or stands free. */
const GATE_BLOCK = draw(`
  kSDkkSDkkSDkkSDk
  RwRRRRRRRRRRRwRR
  rrrrrrrrrrrrrrrr
  kSDkkSDkkSDkkSDk
  KSsKKSsKKSsKKSsK
  KSsKKSsKKSsKKSsK
  KSsKKSsKKSsKKSsK
  KSsKKSsKKSsKKSsK
  KSsKKSsKKSsKKSsK
  KSsKKSsKKSsKKSsK
  KSsKKSsKKSsKKSsK
  KSsKKSsKKSsKKSsK
  RwRRRRRRRRRRRwRR
  rrrrrrrrrrrrrrrr
  kSDkkSDkkSDkkSDk
  KSsKKSsKKSsKKSsK
`);

/** The holes that a gate's bars have sunk into. */
const SOCKETS = draw(`
  rrrrrrrrrrrrrrrr
  DkkDDkkDDkkDDkkD
  DKKDDKKDDKKDDKKD
  rrrrrrrrrrrrrrrr
`);

export default function wiredSprites(): SpriteSheet {
  const sunk = cell([SOCKETS, 0, 6]);
  const pulled = cell([LEVER_BASE, 0, 7], [mirror(HANDLE), 0, 0]);
  const shapes: SpriteSheet = {
    'lever/up': cell([LEVER_BASE, 0, 7], [HANDLE, 0, 0]),
    'lever/pulled': recolour(pulled, { R: 'r', w: 'S', l: 'S', S: 's' }),
    'plate/up': PLATE_UP,
    'plate/down': PLATE_DOWN,
    'gate/across/shut': GATE_ACROSS,
    'gate/across/open': sunk,
    'gate/down/shut': GATE_DOWN,
    'gate/down/open': turned(sunk),
    'gate/block/shut': GATE_BLOCK,
    'gate/block/open': cell([sunk, 0, 0], [turned(sunk), 0, 0]),
  };
  for (const [mark, rows] of Object.entries(MARK_SHAPES))
    shapes[`badge/${mark}`] = stack(BADGE[0].length, BADGE.length, [BADGE, 0, 0], [draw(rows), 1, 1]);
  return inEachInk(shapes);
}
