/** A number from 0 up to 1 that looks random but is fixed by its arguments, which are whole numbers. */
export function noise(x: number, y: number, salt = 0): number {
  let hash = Math.imul(x + 1, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash >>> 8) / 0x1000000;
}
