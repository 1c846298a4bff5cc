/** A whole number from `low` to `high`, from the generator kept in the world: a counter, scrambled. */
export function randomBetween(world: { random: number }, low: number, high: number): number {
  world.random = (world.random + 0x9e3779b9) | 0;
  let bits = world.random;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return low + (((bits ^ (bits >>> 16)) >>> 0) % (high - low + 1));
}
