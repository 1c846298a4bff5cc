// What compiled .astro files call to write HTML. It is Astro's own runtime, but for one function.
import { addAttribute as addAstroAttribute } from 'astro/runtime/compiler/index.js';

export * from 'astro/runtime/compiler/index.js';

/**
 * Astro 5 does not escape a string that is an http address with an ampersand, so a level titled
 * `http://x/?&"><b>` would break out of an attribute. It does escape the text of an object.
 */
export function addAttribute(value: unknown, name: string): unknown {
  const needsEscaping = typeof value === 'string' && URL.parse(value)?.protocol.startsWith('http');
  return addAstroAttribute(needsEscaping ? Object(value) : value, name);
}
