// Puzzle tiles that lack what they work with. A socket with a number is a trigger, and is judged as one.
import { byNumber, cellsWithRole, type Cell, type Level } from '../../../game/level/level.ts';
import type { Role } from '../../../game/level/registry.ts';
import { firstFew, MOST_REPORTED } from '../../../game/level/source.ts';
import { plural, quoted, roleName } from '../../../game/level/words.ts';
import { tokenAt } from '../../../game/level/write.ts';
import type { LevelRule, Subject } from '../level-rule.ts';
import type { Finding } from '../rule.ts';

function withoutPartner(level: Level, role: Role, partner: Role): Cell[][] {
  const partners = byNumber(level, partner);
  return [...byNumber(level, role)].filter(([pair]) => !partners.has(pair)).map(([, cells]) => cells);
}

function unpaired(subject: Subject, role: Role, partner: Role, effect: string): Finding[] {
  const { level, at, name, related } = subject;
  const others = withoutPartner(level, partner, role);
  return firstFew(withoutPartner(level, role, partner), (cells) => {
    const other = others.at(0)?.[0];
    const token = (cell: Cell): string => quoted(tokenAt(level, cell));
    const lack = `no ${partner} ${level.digits[cells[0]] ? 'has that number' : 'is without a number'}`;
    const [cause, help] =
      other === undefined
        ? [lack, `Add a ${partner} that matches it, or remove it.`]
        : [
            `${name(other)}, which also lacks a partner, is ${token(other)}`,
            'Give both the same number, or neither.',
          ];
    return {
      ...at(cells),
      message: `${effect}. It is ${token(cells[0])}, and ${cause}.`,
      help,
      related: cells.slice(1, MOST_REPORTED).map((cell) => related(cell, 'the same goes for this one')),
    };
  });
}

export const shutterWithoutSwitch: LevelRule = {
  name: 'shutter-without-switch',
  severity: 'error',
  puzzleOnly: true,
  summary: 'No switch flips a shutter.',
  explanation:
    'A shutter with a number needs a switch with that number, and one without needs a switch without. Levers and plates do not move shutters.',
  example: 'W W W  W W\nW P U2 X W\nW . .  . W\nW W W  W W',
  check: (subject) => unpaired(subject, 'shutter', 'switch', 'Nothing flips this shutter'),
};

export const switchWithoutShutter: LevelRule = {
  name: 'switch-without-shutter',
  severity: 'error',
  puzzleOnly: true,
  summary: 'A switch flips nothing.',
  explanation:
    'A switch flips the shutters with its number, or those without one if it has none. It does not open gates. Where a shutter lacks its switch as well, only that is reported, and names the switch.',
  example: 'W W W  W W\nW P I2 X W\nW W W  W W',
  check(subject) {
    const { level, isError } = subject;
    const isNamed = isError(shutterWithoutSwitch) && withoutPartner(level, 'shutter', 'switch').length > 0;
    return unpaired(subject, 'switch', 'shutter', 'This switch flips nothing').slice(Number(isNamed));
  },
};

function withNoneOf(role: Role, partner: Role, effect: string): LevelRule['check'] {
  return ({ level, at }) => {
    const cells = [...cellsWithRole(level, role)];
    if (cells.length === 0 || cellsWithRole(level, partner).length > 0) return [];
    const tile = level.registry.tiles.find((each) => each.role === partner);
    const confusion =
      partner === 'small-key' && level.key >= 0 ? ' The key that the map has opens only the exit.' : '';
    const message = `${effect}: the map has no ${roleName(partner)}.${confusion}`;
    const help = `Add a ${roleName(partner)}${tile ? ` (${quoted(tile.glyph)})` : ''}, or remove the ${roleName(role)}.`;
    return [{ ...at(cells), message, help }];
  };
}

export const doorWithoutKey: LevelRule = {
  name: 'door-without-key',
  severity: 'warning',
  puzzleOnly: true,
  summary: 'There is a locked door, but no small key.',
  explanation:
    'Each locked door takes one small key. Fewer keys than doors is a choice for the player, but with none the door is a wall.',
  example: 'WWWWW\nWP+XW\nW...W\nWWWWW',
  check: withNoneOf('locked-door', 'small-key', 'This door can never be unlocked'),
};

export const keyWithoutDoor: LevelRule = {
  name: 'key-without-door',
  severity: 'warning',
  puzzleOnly: true,
  summary: 'There is a small key, but no locked door.',
  explanation: 'A small key opens a locked door and nothing else. The exit does not wait for it.',
  example: 'WWWWW\nWP!XW\nWWWWW',
  check: withNoneOf('small-key', 'locked-door', 'This small key opens nothing'),
};

export const tooFewBlocks: LevelRule = {
  name: 'too-few-blocks',
  severity: 'error',
  puzzleOnly: true,
  summary: 'There are more sockets of one kind than blocks.',
  explanation:
    'All sockets with one number, and all without, must hold a block at the same time. Spare blocks do no harm.',
  example: 'WWWWWWW\nWPQ.@@W\nWWWWWWW',
  check({ level, at }) {
    const blocks = cellsWithRole(level, 'block').length;
    const short = [...byNumber(level, 'socket')].filter(([, cells]) => cells.length > blocks);
    return firstFew(short, ([pair, cells]) => ({
      ...at(cells),
      message: `The map has ${plural(cells.length, 'socket')} ${pair ? `with the number ${pair}` : 'without a number'} and ${plural(blocks, 'block')}, so ${pair ? 'they can never open their gates' : 'the level can never be won'}.`,
      help: `Add ${plural(cells.length - blocks, 'block')}, or remove as many sockets.`,
    }));
  },
};
