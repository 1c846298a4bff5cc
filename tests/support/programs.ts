import { describe, test } from 'vitest';

const mayLack = process.env.WAYOUT_MAY_LACK?.split(',') ?? [];

/** A suite that needs another program. Without it the suite is skipped, loudly; under CI=true it fails. */
export function describeWith(program: string, isInstalled: unknown, name: string, body: () => void) {
  if (isInstalled) return describe(name, body);
  const complaint = `${program} was not found, so "${name}" cannot run.`;
  if (process.env.CI === 'true' && !mayLack.includes(program)) {
    return test(name, () => {
      throw new Error(complaint);
    });
  }
  process.stderr.write(`\n!!! SKIPPED: ${complaint} See docs/development.md. !!!\n`);
  return describe.skip(name, body);
}
