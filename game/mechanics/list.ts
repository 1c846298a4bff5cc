/**
 * The folders of the mechanics, in the order that they act in a tick. `npm run build` gathers each kind of part in
 * a file of its own in `generated/`, so that lint loads the rules alone.
 */
export const MECHANICS = [
  'scenery',
  'gates',
  'doors',
  'switches',
  'one-ways',
  'blocks',
  'coins',
  'key',
  'boss',
  'spikes',
  'chasers',
  'exit',
];

type Merged<Part> = (Part extends unknown ? (part: Part) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Joins what the mechanics each give. Its type has the keys of them all, so that a missing one is an error. */
export function merged<Part extends object>(parts: readonly Part[]): Merged<Part> {
  return Object.assign({}, ...parts);
}
