import type { Step } from '../../../game/proof/proof.ts';
import type { Field } from './field.ts';
import type { Heading } from './ground.ts';
import type { Tactics } from './tactics.ts';

/** What the bot has in mind. Looking ahead works on a shallow copy. */
export interface Pilot {
  readonly tactics: Tactics;
  /** Leads to the errand. */
  readonly field: Field;
  errand: Step;
  /** The way it last walked, which it keeps to while no other is shorter. */
  heading?: Heading;
}
