// What a level asks of its player, which decides the controls, the help and the panels.
import type { Guide } from '../../host/module.ts';
import { cellsWithRole, oncePerLevel, type Level } from '../../level/level.ts';
import { startingBoard } from '../../level/moves.ts';
import { ROLES, type Role } from '../../level/registry.ts';
import { isPuzzle } from '../../level/rules.ts';
import { ROLE_LOOKS } from '../../scene/looks.ts';

interface Demands {
  readonly shoots: boolean;
  readonly uses: boolean;
  readonly hasDanger: boolean;
  /** A room of blocks where nothing hurts is walked by whole cells. */
  readonly byCells: boolean;
  readonly helpLines: readonly string[];
}

/** A puzzle leaves out what it has no use for. Any other level has it all, as in the desktop game. */
export const demandsOf = oncePerLevel((level): Demands => {
  const roles = (Object.keys(ROLE_LOOKS) as Role[]).filter((role) => cellsWithRole(level, role).length > 0);
  const needs = (isNeeded: (role: Role) => boolean | undefined): boolean =>
    !isPuzzle(level) || roles.some(isNeeded);
  const shoots = needs((role) => ROLES[role].group === 'enemy');
  const hasDanger = shoots || needs((role) => ROLE_LOOKS[role].hurts);
  return {
    shoots,
    hasDanger,
    uses: needs((role) => ROLE_LOOKS[role].isUsed),
    byCells: !hasDanger && startingBoard(level).blocks.size > 0,
    helpLines: roles.flatMap((role) => ROLE_LOOKS[role].help ?? []),
  };
});

/** Each level brings its own lines. */
export const HELP = { helpTitle: 'Find the way out', helpLines: [] };

const NEXT_STEP_HELP = 'Next step shows on the map what to do from where you stand.';

export function liveGuide(level: Level): Guide {
  const { shoots, uses, hasDanger, byCells, helpLines } = demandsOf(level);
  const puzzleLines = ['Undo takes back your last push, door, switch or arrow.', NEXT_STEP_HELP];
  return {
    helpLines: [...helpLines, ...(isPuzzle(level) ? puzzleLines : [])],
    actions: {
      move: 'Move',
      ...(shoots && { shoot: 'Shoot' }),
      ...(hasDanger && { ability: 'Ability' }),
      ...(uses && { use: 'Use' }),
      ...(isPuzzle(level) && { undo: 'Undo', hint: 'Next step' }),
    },
    fourWay: byCells,
  };
}

export function turnGuide(level: Level): Guide {
  const { shoots, uses, hasDanger, helpLines } = demandsOf(level);
  return {
    helpLines: [
      'Time passes only when you move. Click a cell to step toward it, or your hero to wait.',
      ...helpLines,
      ...(isPuzzle(level) ? [NEXT_STEP_HELP] : []),
    ],
    actions: {
      move: 'Step',
      ...((shoots || uses) && { use: shoots ? 'Use or shoot' : 'Use' }),
      ...(hasDanger && { ability: 'Ability' }),
      undo: 'Undo',
      ...(isPuzzle(level) && { hint: 'Next step' }),
    },
  };
}
