import { canFire } from '../../../game/proof/explore.ts';
import { cellsWithRole, tileAt } from '../../../game/level/level.ts';
import { prove } from '../../../game/proof/proof.ts';
import { firstFew } from '../../../game/level/source.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { blameOf, easiestTrigger } from '../blame.ts';
import { chainBehind, explain } from '../explain.ts';
import type { LevelRule } from '../level-rule.ts';

export const unreachable: LevelRule = {
  name: 'unreachable',
  severity: 'warning',
  summary: 'A trigger can never fire, or a chaser can never be met.',
  explanation: 'The level can be beaten without it, but a part that was drawn to be played is shut off.',
  example: 'WWWWWWWWW\nWP.XWN..W\nW...W...W\nWWWWWWWWW',
  check(subject) {
    const { level, at } = subject;
    const proof = prove(level);
    if (!proof.beatable) return [];
    const { triggers, triggerAt, circuits } = wiringOf(level);
    const idle = triggers.filter(
      (trigger) => circuits[trigger.circuit].panels.length > 0 && !canFire(level, proof, trigger),
    );
    const unmet = cellsWithRole(level, 'chaser').filter((cell) => !proof.reached[cell]);
    return firstFew([...idle.map(({ cell }) => cell), ...unmet], (cell) => {
      const trigger = triggerAt.get(cell);
      const obstacle = trigger ? easiestTrigger(level, [trigger]).obstacle : blameOf(level).obstacle[cell];
      const { because, ...rest } = explain(subject, [cell], 'it', chainBehind(subject, obstacle));
      const message = `This ${tileAt(level, cell).name} can never ${trigger ? 'fire' : 'be met'}: ${because}.`;
      return { ...at(cell), ...rest, message };
    });
  },
};
