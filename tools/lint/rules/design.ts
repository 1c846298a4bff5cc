// Signs that a level is not the one that its author meant.
import { cellX, cellY, NO_CELL, tileAt } from '../../../game/level/level.ts';
import { firstFew } from '../../../game/level/source.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { arenaOf } from '../../../game/mechanics/boss/rules.ts';
import { canFire } from '../../../game/proof/explore.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import { requiredOf } from '../../../game/proof/required.ts';
import { sealedRoomsOf } from '../../../game/proof/sealed.ts';
import type { LevelRule } from '../level-rule.ts';

export const skippableTrigger: LevelRule = {
  name: 'skippable-trigger',
  severity: 'warning',
  startsOff: true,
  recommended: true,
  summary: 'The level can be won without a lever or plate, and without its gates.',
  explanation:
    'A hole in a wall may lead round the gate. Two triggers of which either opens a required gate are not reported. Leave the rule off if your levels have shortcuts or side rooms on purpose.',
  example: 'WWWWWWWWW\nWP.LG..XW\nW.......W\nWWWWWWWWW',
  check({ level, at, name, related }) {
    const required = requiredOf(level);
    if (!required) return [];
    const { triggers, circuits } = wiringOf(level);
    const needed = new Set([...required.triggers, ...required.gates].map(({ circuit }) => circuit));
    const skippable = triggers.filter(
      (trigger) =>
        trigger.role !== 'socket' &&
        !needed.has(trigger.circuit) &&
        circuits[trigger.circuit].panels.length > 0 &&
        canFire(level, reachOf(level), trigger),
    );
    return firstFew(skippable, ({ cell, circuit }) => {
      const [gate] = circuits[circuit].panels[0].cells;
      return {
        ...at(cell),
        message: `This ${tileAt(level, cell).name} can be skipped: the level can be won with ${name(gate)} shut.`,
        help: 'Close the way round the gate, or put something that is needed behind it. "wayout analyze --out" draws the route.',
        related: [related(gate, 'need not open')],
      };
    });
  },
};

export const sealedRoom: LevelRule = {
  name: 'sealed-room',
  severity: 'warning',
  startsOff: true,
  recommended: true,
  summary: 'A room can never be entered.',
  explanation:
    "Its doorway may have been forgotten. Floor of fewer than four cells, or that runs to the map's edge, is not counted as a room.",
  example: 'WWWWWWWWW\nWP.XW...W\nW...W...W\nWWWWWWWWW',
  check({ level, at, name }) {
    if (!reachOf(level).beatable) return [];
    return firstFew(sealedRoomsOf(level), (cells) => ({
      ...at(cells[0]),
      message: `This room of ${cells.length} cells is sealed: no way leads to it from ${name(level.start)}.`,
      help: 'Open a way into it, or fill it with wall.',
    }));
  },
};

export const bossAwake: LevelRule = {
  name: 'boss-awake',
  severity: 'warning',
  summary: "The start lies inside the boss's arena.",
  explanation:
    'The arena is the rectangle around all the floor that is joined to the boss, and only walls and gates divide floor. With an open doorway it spreads over the rooms beyond, and the boss attacks at once.',
  example: 'WWWWWWWWWW\nWP.W.B...W\nW........W\nW..W.....W\nW..W....XW\nWWWWWWWWWW',
  check({ level, at, name, related }) {
    const arena = level.start === NO_CELL ? null : arenaOf(level);
    if (!arena) return [];
    const [x, y] = [cellX(level, level.start) - arena.x, cellY(level, level.start) - arena.y];
    if (x < 0 || y < 0 || x >= arena.width || y >= arena.height) return [];
    const message = `The start is inside the ${arena.width}×${arena.height} arena of ${name(level.boss)}, so it attacks at once.`;
    const help = "Shut the boss's room with a gate, and keep the start outside the rectangle around it.";
    return [{ ...at(level.start), message, help, related: [related(level.boss, 'awake from the start')] }];
  },
};
