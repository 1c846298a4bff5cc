import type { Controls } from '../../host/module.ts';
import { INPUT, type Input } from '../../sim/input.ts';

export function heldInput({ held }: Controls): Input {
  return [...held].reduce((input, action) => (action === 'undo' ? input : input | INPUT[action]), 0);
}
