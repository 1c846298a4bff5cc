import { PALETTE } from '../../art/palette.ts';
import { slide } from '../../art/voices.ts';
import { NO_CELL, tileAt, type Cell, type Level } from '../../level/level.ts';
import { isSolid } from '../../level/rules.ts';
import { styleOfPair } from '../../scene/circuits.ts';
import type { World } from '../../sim/state.ts';
import { PAIR_COLOURS, shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR, type Image } from '../../turn/index.ts';
import { badge, SPENT, type Look, type ThingState } from '../look.ts';
import { shuttersFlippedBy } from './deeds.ts';
import { switchInReach } from './play.ts';

/** Magenta, with a second colour that a switch shares with its shutters. */
function shapeByPair(text: string): (level: Level, cell: Cell) => Image {
  const shapes = [COLOUR.black, ...PAIR_COLOURS].map((colour) => shape(text, COLOUR.magenta, colour));
  return (level, cell) => shapes[level.digits[cell] % shapes.length];
}

const SHAPES = {
  switch: shapeByPair('.oo. .oo. .##. ####'),
  up: shapeByPair('#### oooo #### oooo'),
  down: shapeByPair('#..o .... .... o..#'),
};

/** Those without a number are white, and have no mark. */
function inPairColours(level: Level, cell: Cell, name: string, y: number, alpha: number): ThingState {
  const pair = level.digits[cell];
  if (pair === 0) return { frame: `${name}/white`, alpha };
  return {
    frame: `${name}/${styleOfPair(pair).ink}`,
    alpha,
    badge: badge(styleOfPair(pair), y, Math.max(alpha, 0.6)),
  };
}

function isUp(level: Level, cell: Cell, world?: World): boolean {
  return world ? isSolid(world.wiring, world.open, cell) : tileAt(level, cell).solid;
}

function isFlipped(level: Level, cell: Cell, world?: World): boolean {
  return shuttersFlippedBy(level, cell).some(
    ({ cells, startsOpen }) => isUp(level, cells[0], world) === startsOpen,
  );
}

function colourOf({ level }: World, cell: Cell): number {
  return level.digits[cell] ? styleOfPair(level.digits[cell]).colour : PALETTE.w;
}

export default {
  roles: {
    switch: {
      thing: (level, cell, world) =>
        inPairColours(level, cell, isFlipped(level, cell, world) ? 'switch/on' : 'switch/off', 4, 1),
      icon: 'switch/off/white',
      help: 'A switch lowers the shutters of its colour that are up, and raises those that are down.',
      isUsed: true,
      turnShape: ({ level }, cell) => SHAPES.switch(level, cell),
      minimapColour: colourOf,
    },
    shutter: {
      thing: (level, cell, world) =>
        isUp(level, cell, world)
          ? inPairColours(level, cell, 'shutter/up', -2, 1)
          : inPairColours(level, cell, 'shutter/down', 0, SPENT),
      icon: 'shutter/up/white',
      turnShape: (world, cell) => SHAPES[isUp(world.level, cell, world) ? 'up' : 'down'](world.level, cell),
      minimapColour: (world, cell) => (isUp(world.level, cell, world) ? colourOf(world, cell) : undefined),
      stateInWords: (world, cell) => (isUp(world.level, cell, world) ? 'up' : 'down'),
    },
  },
  events: {
    switch: {
      words: 'You flip the switch, and its shutters move.',
      undoable: true,
      sound: [
        slide('square', 660, 990, 0.05, 0.14),
        slide('noise', 900, 2400, 0.14, 0.4, 0.05),
        slide('sine', 140, 60, 0.14, 0.5, 0.17),
      ],
    },
    'switch-jammed': {
      words: 'The switch will not move: something is on one of its shutters.',
      sound: [slide('square', 150, 140, 0.07, 0.16), slide('square', 120, 110, 0.12, 0.16, 0.1)],
    },
  },
  advice: (world) => (switchInReach(world) === NO_CELL ? undefined : 'A switch is in reach.'),
} satisfies Look;
