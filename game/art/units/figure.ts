import type { Facing } from '../../sim/input.ts';
import { centred, mirror, stack, type Layer, type Sprite, type SpriteSheet } from '../sprite.ts';

/** A part that may swing with the left (1) or the right (-1) step. */
type Limb = readonly [...layer: Layer, swing?: 1 | -1];

/** A unit as parts, from which its walk is made. Its left side is its right side mirrored. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  /** The left foot as seen from the front. */
  readonly foot: Sprite;
  /** Pixels from the middle to each foot. */
  readonly stance: number;
  readonly down: readonly Limb[];
  readonly up: readonly Limb[];
  readonly right: readonly Limb[];
}

type View = Exclude<Facing, 'left'>;

interface Pose {
  /** Which foot leads: left (1), right (-1) or neither. */
  readonly step: number;
  /** How far the body sinks. */
  readonly dip: number;
  /** How far the feet close up as they pass each other. */
  readonly closing: number;
}

const WALK: readonly Pose[] = [
  { step: 0, dip: 0, closing: 0 },
  { step: 1, dip: 1, closing: 0 },
  { step: 0, dip: 0, closing: 1 },
  { step: -1, dip: 1, closing: 0 },
];

const STRIDE = 2;

function feet({ width, height, foot, stance }: Figure, view: View, { step, closing }: Pose): Layer[] {
  const [, middle, ground] = centred(foot, height - foot.length, width);
  const turned = mirror(foot);
  if (view === 'right') {
    const reach = step === 0 ? Math.ceil(stance / 2) - closing : step * (stance + 1);
    return [
      [turned, middle - reach, ground - (step < 0 ? 1 : 0)],
      [turned, middle + reach, ground],
    ];
  }
  const left = middle - stance + closing;
  return [
    [foot, left, ground - (step < 0 ? STRIDE : 0)],
    [turned, width - left - foot[0].length, ground - (step > 0 ? STRIDE : 0)],
  ];
}

function posed(figure: Figure, view: View, pose: Pose): Sprite {
  const body = figure[view].map(([part, left, top, swing = 0]): Layer => {
    const sway = swing * pose.step;
    return view === 'right' ? [part, left + sway, top + pose.dip] : [part, left, top + pose.dip + sway];
  });
  return stack(figure.width, figure.height, ...feet(figure, view, pose), ...body);
}

/** Every facing and frame of a figure, named `<name>/<facing>/<frame>`. Frame 0 is standing. */
export function walkSprites(name: string, figure: Figure): SpriteSheet {
  const sheet: SpriteSheet = {};
  WALK.forEach((pose, frame) => {
    const right = posed(figure, 'right', pose);
    sheet[`${name}/down/${frame}`] = posed(figure, 'down', pose);
    sheet[`${name}/up/${frame}`] = posed(figure, 'up', pose);
    sheet[`${name}/right/${frame}`] = right;
    sheet[`${name}/left/${frame}`] = mirror(right);
  });
  return sheet;
}

/** A figure one cell wide, whose body is a single drawing for each view. */
export function smallFigure({ foot, down, up, right }: Record<View | 'foot', Sprite>): Figure {
  const [width, height, legs] = [16, 20, 3];
  const standing = (body: Sprite): Layer[] => [centred(body, height - legs - body.length)];
  return { width, height, stance: 2, foot, down: standing(down), up: standing(up), right: standing(right) };
}

export const BOSS_FRAME = { width: 40, height: 40 } as const;

/** A boss's part, centred across its frame. */
export function middle(part: Sprite, top: number): Layer {
  return centred(part, top, BOSS_FRAME.width);
}

/** A boss's left arm and its mirror image, swinging against each other. */
export function arms(arm: Sprite, left: number, top: number): Limb[] {
  return [
    [arm, left, top, -1],
    [mirror(arm), BOSS_FRAME.width - left - arm[0].length, top, 1],
  ];
}
