export const FRAME_SIDE = 64;

export const FRAME_SIZE = { width: FRAME_SIDE, height: FRAME_SIDE } as const;

/** 64 rows of 64 colour indices. */
export type Frame = Uint8Array;

export const COLOUR = {
  white: 0,
  lightGrey: 1,
  grey: 2,
  darkGrey: 3,
  charcoal: 4,
  black: 5,
  magenta: 6,
  pink: 7,
  red: 8,
  blue: 9,
  lightBlue: 10,
  yellow: 11,
  orange: 12,
  maroon: 13,
  green: 14,
  purple: 15,
} as const;

/** Each index as 0xRRGGBB. */
export const FRAME_PALETTE: readonly number[] = [
  0xffffff, 0xcccccc, 0x999999, 0x666666, 0x333333, 0x000000, 0xe53aa3, 0xff7bcc, 0xf93c31, 0x1e93ff,
  0x88d8f1, 0xffdc00, 0xff851b, 0x921231, 0x4fcc30, 0xa356d0,
];

const FRAME_BYTES = FRAME_SIDE * FRAME_SIDE;
const FRAMES_IN_A_BLOCK = 16;

let block = new Uint8Array(0);
let used = 0;

/** Asking for memory costs more than drawing a frame, so frames are cut from larger blocks, as Node's buffers are. */
export function copyOf(frame: Frame): Frame {
  if (used === block.length) [block, used] = [new Uint8Array(FRAMES_IN_A_BLOCK * FRAME_BYTES), 0];
  const copy = new Uint8Array(block.buffer, used, FRAME_BYTES);
  used += FRAME_BYTES;
  copy.set(frame);
  return copy;
}

export function frameRows(frame: Frame): number[][] {
  return Array.from({ length: FRAME_SIDE }, (_, y) =>
    Array.from(frame.subarray(y * FRAME_SIDE, (y + 1) * FRAME_SIDE)),
  );
}
