// The engine's public face: all that a game may use.
export { Camera, type CameraOptions, type Position } from './camera.ts';
export { COLOUR, FRAME_PALETTE, FRAME_SIDE, FRAME_SIZE, frameRows, type Frame } from './frame.ts';
export { TurnGame, type TurnGameOptions } from './game.ts';
export {
  drawImage,
  EMPTY,
  imageFromRows,
  imageFromText,
  paintImage,
  rowsOf,
  UNSEEN,
  type Image,
} from './image.ts';
export { STATIC_TAG, TurnLevel, type Size } from './level.ts';
export { collides, merge } from './overlap.ts';
export {
  ACTION,
  MAX_REASONING_BYTES,
  MOVES,
  type Action,
  type GameState,
  type TurnResponse,
} from './messages.ts';
export { drawOnFrame, ToggleOverlay, type Overlay } from './overlay.ts';
export { Sprite, type Blocking, type Interaction, type SpriteOptions } from './sprite.ts';
export type { Transform } from './transform.ts';
