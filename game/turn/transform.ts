import { EMPTY, paintImage, pixelAt, type Image } from './image.ts';

/** Applied in this order: rotation, mirrors, scale. */
export interface Transform {
  /** Degrees clockwise, in multiples of 90. */
  readonly rotation: number;
  readonly mirrorUpDown: boolean;
  readonly mirrorLeftRight: boolean;
  /** n repeats each pixel n times; -n shrinks by n + 1. */
  readonly scale: number;
}

export const NO_TRANSFORM: Transform = { rotation: 0, mirrorUpDown: false, mirrorLeftRight: false, scale: 1 };

function rotate(image: Image, degrees: number): Image {
  if (degrees % 90 !== 0) throw new RangeError(`A rotation must be a multiple of 90, not ${degrees}.`);
  if (degrees % 360 === 0) return image;
  const turned = paintImage(image.height, image.width, (x, y) => pixelAt(image, y, image.height - 1 - x));
  return rotate(turned, (degrees % 360) - 90);
}

function mirror(image: Image, { mirrorUpDown, mirrorLeftRight }: Transform): Image {
  if (!mirrorUpDown && !mirrorLeftRight) return image;
  const { width, height } = image;
  return paintImage(width, height, (x, y) =>
    pixelAt(image, mirrorLeftRight ? width - 1 - x : x, mirrorUpDown ? height - 1 - y : y),
  );
}

/** Empty if more than half of it is; otherwise its commonest colour, the highest on a tie. */
function colourOfBlock(image: Image, left: number, top: number, side: number): number {
  const counts = new Map<number, number>();
  for (const colour of paintImage(side, side, (x, y) => pixelAt(image, left + x, top + y)).data) {
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  if ((counts.get(EMPTY) ?? 0) * 2 > side * side) return EMPTY;
  counts.delete(EMPTY);
  return [...counts].sort(([colourA, a], [colourB, b]) => b - a || colourB - colourA)[0][0];
}

function resize(image: Image, scale: number): Image {
  const { width, height } = image;
  if (scale === 0 || !Number.isInteger(scale)) throw new RangeError(`A scale cannot be ${scale}.`);
  if (scale === 1) return image;
  if (scale > 0) {
    return paintImage(width * scale, height * scale, (x, y) =>
      pixelAt(image, Math.floor(x / scale), Math.floor(y / scale)),
    );
  }
  const side = 1 - scale;
  if (width % side !== 0 || height % side !== 0) {
    throw new RangeError(`Scale ${scale} shrinks by ${side}, which does not divide ${width}×${height}.`);
  }
  return paintImage(width / side, height / side, (x, y) => colourOfBlock(image, x * side, y * side, side));
}

export function transformImage(image: Image, transform: Transform): Image {
  return resize(mirror(rotate(image, transform.rotation), transform), transform.scale);
}
