// What a mechanic's `look.ts` gives: how it is shown and told, in pictures, the minimap, turn frames and narration.
import type { LevelDetails } from '../level/details.ts';
import type { Rgb } from '../art/bitmap.ts';
import type { Glow } from '../art/props/glow.ts';
import type { Voice } from '../art/voices.ts';
import type { Area, Cell, Level } from '../level/level.ts';
import type { Role } from '../level/tile.ts';
import { FIRST_CIRCUIT } from '../level/wiring.ts';
import type { CircuitStyle } from '../scene/circuits.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Unit, World } from '../sim/state.ts';
import { PAIR_COLOURS, shape } from '../turn-dungeon/shapes.ts';
import { COLOUR, type Frame, type Image, type Sprite } from '../turn/index.ts';

/** How faint a thing is drawn once it is used up, if it has only one picture. */
export const SPENT = 0.35;

/** How a thing looks in the state that it is in. */
export interface ThingState {
  readonly frame: string;
  /** Says the same of a tile that has a single picture of its own. */
  readonly alpha: number;
  /** Drawn on top, `y` pixels below the middle. */
  readonly badge?: { readonly frame: string; readonly y: number; readonly alpha: number };
}

/** The mark of a pair, on top of one of its things. */
export function badge({ mark, ink }: CircuitStyle, y: number, alpha: number): ThingState['badge'] {
  return { frame: `badge/${mark}/${ink}`, y, alpha };
}

export type Pose = Omit<Unit, 'health'>;

/** How a role that leaves its cell is drawn. */
export interface Mover {
  /** Those that are still there, each with the cell that it started on. */
  present(world: World): { home: Cell; pose: Pose }[];
  frame(pose: Pose, tick: number, details: Pick<LevelDetails, 'id' | 'boss'>, level: Level): string;
  /** Half the side of its body, on whose lower edge it stands. */
  readonly half: number;
  /** It stands on that edge however small its picture is. */
  readonly fillsCell?: true;
}

/** A role is drawn in one of three ways. */
interface Drawing {
  /** No run changes it, so it is painted with the ground. */
  readonly still: true;
  /** It stays in its cell and has states. With no world, it is at rest. */
  readonly thing: (level: Level, cell: Cell, world?: World) => ThingState | undefined;
  readonly mover: Mover;
}

export type RoleLook = Partial<Drawing> &
  (Pick<Drawing, 'still'> | Pick<Drawing, 'thing'> | Pick<Drawing, 'mover'>) & {
    /** The frame that stands for it when another tile borrows its sprite. Null if the theme or the tile decides. */
    readonly icon: string | null;
    /** Its cell in a turn's frame. Nothing means floor. */
    readonly turnShape: (world: World, cell: Cell) => Image | undefined;
    readonly glow?: Glow;
    /** Its cell's colour on the minimap, where that is not the colour of any floor or obstacle. */
    readonly minimapColour?: (world: World, cell: Cell) => Rgb | undefined;
    /** Narration names what is solid beside the hero. With this it names the role too, and gives its state. */
    readonly stateInWords?: (world: World, cell: Cell) => string;
    /** A line for the help screen of a level that has it. */
    readonly help?: string;
    /** It is worked with the Use button. */
    readonly isUsed?: true;
    /** It can hurt the hero, although it is no enemy. */
    readonly hurts?: true;
  };

/** A sign on the minimap. Signs differ in shape, as their colours may be alike. */
export interface MinimapMark {
  readonly cell: Cell;
  readonly colour: Rgb;
  /** 1 is a lever's. Larger marks lie over smaller ones. */
  readonly size: number;
  /** An SVG path one unit wide, about its middle. */
  readonly path: string;
}

/** A picture beside the hero's health, with a number if there can be several. */
export interface Counter {
  readonly frame: string;
  readonly text?: string;
  /** What screen readers say. */
  readonly label: string;
  /** Its picture is greyed out. */
  readonly isEmpty?: boolean;
}

interface EventLook {
  readonly sound: readonly Voice[];
  /** What narration says of it. */
  readonly words?: string;
  /** An undo in live play goes back to just before it. */
  readonly undoable?: true;
}

export const ENEMY_MARK = 'M0-.5L.5 0L0 .5L-.5 0z';

export interface Look {
  readonly roles: Partial<Record<Role, RoleLook>>;
  readonly events?: Partial<Record<GameEvent['type'], EventLook>>;
  /** Nothing in a level that has none of it. It is asked again only when the board changes. */
  counter?(world: World): Counter | undefined;
  minimapMarks?(world: World, area: Area): MinimapMark[];
  /** What it draws over the cells of a turn's frame. */
  turnSprites?(world: World): Sprite[];
  drawStatus?(frame: Frame, world: World): void;
  /** A sentence of narration about what of it is near the hero. */
  whatIsNear?(world: World): string | undefined;
  /** What narration says in place of the way to the next goal. */
  advice?(world: World): string | undefined;
}

const WALK_FRAMES = 4;
const TICKS_PER_STEP = 6;

/** How many steps a figure has taken, or nothing if it stands. */
export function stepOf({ moving }: Pose, tick: number): number | undefined {
  return moving ? Math.floor(tick / TICKS_PER_STEP) : undefined;
}

/** The frame of a figure's walk that shows a pose. */
export function walking(name: string, pose: Pose, tick: number): string {
  return `${name}/${pose.facing}/${(stepOf(pose, tick) ?? 0) % WALK_FRAMES}`;
}

/** A shape for each circuit: purple, with a second colour that a trigger shares with its gates. */
export function wiredShape(text: string): (circuit: number) => Image {
  const shapes = PAIR_COLOURS.map((colour) => shape(text, COLOUR.purple, colour));
  return (circuit) => shapes[(circuit - FIRST_CIRCUIT) % shapes.length];
}
