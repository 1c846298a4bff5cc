import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { cellsOpenedBy, wiringOf } from '../../../game/level/wiring.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { link } from '../../../tools/edit/link.ts';

const linked = (row, trigger, gate) => {
  const level = link(readLevel(row), trigger, gate);
  return level && writeLevel(level).trim();
};
const opens = (level, cell) => cellsOpenedBy(wiringOf(level), wiringOf(level).triggerAt.get(cell));

describe('the link tool', () => {
  it('numbers a trigger and every cell of its panel, from 2', () => {
    expect(linked('L . G G', 0, 2)).toBe('L2 . G2 G2');
  });

  it('lets a second trigger share a gate, and a trigger take a second gate', () => {
    expect(linked('L4 Y G4', 1, 2)).toBe('L4 Y4 G4');
    expect(linked('L4 G4 . G', 0, 3)).toBe('L4 G4 . G4');
  });

  it('swaps two pairs in two links', () => {
    expect(linked(linked('L L G . G', 0, 4), 1, 2)).toBe('L2 L3 G3 . G2');
  });

  it('does not hand the gate that was left to the next bare trigger', () => {
    expect(linked('L L L G . G . G', 0, 5)).toBe('L2 L2 L G3 . G2 . G');
  });

  it('uses pair 1 last, and refuses when no number is left', () => {
    const taken = 'L2 L3 L4 L5 L6 L7 L8 L9';
    expect(linked(`L G ${taken}`, 0, 1)).toBe(`L1 G1 ${taken}`);
    expect(linked(`L L G . G ${taken} L1`, 0, 4)).toBeNull();
    expect(linked(`L G ${taken} L1`, 0, 1)).toBe(`L G ${taken} L1`);
  });

  it('never changes what another trigger opens', () => {
    const token = fc.constantFrom('L', 'L', 'Y', 'G', 'G', '.', '.', 'L2', 'G2', 'L3', 'G3', 'G4', 'Y5');
    fc.assert(
      fc.property(fc.array(token, { minLength: 6, maxLength: 20 }), fc.nat(), fc.nat(), (tokens, a, b) => {
        const level = readLevel(tokens.join(' '));
        const { triggers, panels } = wiringOf(level);
        fc.pre(triggers.length > 0 && panels.length > 0);
        const [{ cell }, [gate]] = [triggers[a % triggers.length], panels[b % panels.length].cells];
        const after = link(level, cell, gate);
        expect(opens(after, cell)).toContain(gate);
        for (const other of triggers.filter((trigger) => trigger.cell !== cell))
          expect(opens(after, other.cell)).toEqual(opens(level, other.cell));
      }),
      { numRuns: 500 },
    );
  });
});
