// How each role looks in the raw frame. No two share both colour and shape; docs/turn-based.md lists them.
import type { Facing } from '../sim/input.ts';
import type { SpikePhase } from '../mechanics/spikes/play.ts';
import type { BossState } from '../mechanics/boss/play.ts';
import { COLOUR, imageFromText, Sprite, type Image } from '../turn/index.ts';

/** A cell of the dungeon is this many pixels of the frame each way. */
export const CELL_SIDE = 4;

/** `#` is the main colour and `o` the second. */
function shape(text: string, main: number, second: number = COLOUR.black): Image {
  return imageFromText(text, { '#': main, o: second });
}

const BLOCK = '#### #### #### ####';
const RING = '#### #oo# #oo# ####';
const KEY_SHAPE = '##.. #### ##.# ....';

export const FLOOR_COLOUR = COLOUR.charcoal;
export const BEYOND_THE_MAP = shape(BLOCK, COLOUR.black);
export const WALL = shape(BLOCK, COLOUR.grey);
export const SOLID_PROP = shape(RING, COLOUR.grey, COLOUR.darkGrey);
export const OPEN_EXIT = shape(BLOCK, COLOUR.green);
export const SHUT_EXIT = shape(RING, COLOUR.green);
export const KEY = shape(KEY_SHAPE, COLOUR.yellow);
export const MISSING_KEY = shape(KEY_SHAPE, COLOUR.darkGrey);
export const CHASER = shape('#..# #### #oo# ####', COLOUR.magenta);
export const HERO_SHOT = shape('## ##', COLOUR.lightBlue);
export const BOSS_SHOT = shape('## ##', COLOUR.orange);
export const POINTER = shape('.#. #o# .#.', COLOUR.white);
export const SPENT_TRIGGER = shape('.... .##. .##. ....', COLOUR.darkGrey);

export const SPIKE_COLOURS: Record<SpikePhase, number> = {
  safe: COLOUR.darkGrey,
  warning: COLOUR.orange,
  deadly: COLOUR.red,
};

export const SPIKES: Record<SpikePhase, Image> = {
  safe: shape('#.#. .... #.#. ....', SPIKE_COLOURS.safe),
  warning: shape('#.#. .... #.#. ....', SPIKE_COLOURS.warning),
  deadly: shape('#.#. .#.# #.#. .#.#', SPIKE_COLOURS.deadly),
};

/** Purple, with a second colour that a trigger shares with its gates. */
export const WIRED = [
  COLOUR.white,
  COLOUR.yellow,
  COLOUR.lightBlue,
  COLOUR.green,
  COLOUR.orange,
  COLOUR.pink,
  COLOUR.blue,
  COLOUR.red,
  COLOUR.lightGrey,
].map((mark) => ({
  lever: shape('..oo ..oo .#.. ####', COLOUR.purple, mark),
  plate: shape('.##. #oo# #oo# .##.', COLOUR.purple, mark),
  gate: shape('#o#o #o#o #o#o #o#o', COLOUR.purple, mark),
}));

function heroShapes(body: number): Record<Facing, Image> {
  const up = shape('.oo. #### #### ####', body, COLOUR.white);
  const turned = (rotation: number): Image => new Sprite(up, { transform: { rotation } }).image;
  return { up, right: turned(90), down: turned(180), left: turned(270) };
}

export const HERO = { exposed: heroShapes(COLOUR.blue), safe: heroShapes(COLOUR.lightBlue) };

const BOSS_BODY = '##.....## ######### ######### #oo###oo# #oo###oo# ######### ##ooooo## ######### .#######.';

export const BOSS: Record<Exclude<BossState, 'dead'>, Image> = {
  asleep: shape('#..# .##. .##. #..#', COLOUR.maroon),
  chase: shape(BOSS_BODY, COLOUR.maroon, COLOUR.white),
  'wind-up': shape(BOSS_BODY, COLOUR.red, COLOUR.white),
  dash: shape(BOSS_BODY, COLOUR.red),
  recover: shape(BOSS_BODY, COLOUR.maroon),
  aim: shape(BOSS_BODY, COLOUR.yellow),
};

/** The dots that show where an attack will go. */
export const TELEGRAPH = { 'wind-up': shape('#', COLOUR.red), aim: shape('#', COLOUR.yellow) };
