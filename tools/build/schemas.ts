import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';
import { compileFromFile } from 'json-schema-to-typescript';
import { writeAtomic } from '../files/write.ts';

const SUFFIX = '.schema.json';
/** Ajv takes quadratic time to gather all the errors of a schema that refers to itself. */
const RECURSIVE_SCHEMA = `tiled-map${SUFFIX}`;

/** Ajv also takes quadratic time across a reference in a list, so one to the schema's own property is written out. */
function readSchema(text: string): { title: string } {
  const { properties } = JSON.parse(text) as { properties: Record<string, unknown> };
  return JSON.parse(text, (_, value: { $ref?: string } | null) => {
    const name = value?.$ref?.match(/^#\/properties\/(\w+)$/)?.[1];
    return name ? properties[name] : value;
  }) as { title: string };
}

/**
 * Turns each `schema/<name>.schema.json` into `schema/generated/<name>.js` and its types.
 * Compiling ahead keeps ajv out of start-up, and lets pages validate under a policy that forbids eval.
 */
export async function generateSchemas(root: string): Promise<void> {
  const folder = join(root, 'schema');
  const output = join(folder, 'generated');
  const files = (await readdir(folder)).filter((file) => file.endsWith(SUFFIX));
  const options = { allowUnionTypes: true, verbose: true, code: { source: true, esm: true } };
  const [everyError, firstError] = [true, false].map((allErrors) => new Ajv({ ...options, allErrors }));
  const ajvFor = (file: string): Ajv => (file === RECURSIVE_SCHEMA ? firstError : everyError);
  const titles = new Map<string, string>();
  for (const file of files) {
    const schema = readSchema(await readFile(join(folder, file), 'utf8'));
    ajvFor(file).addSchema(schema, file);
    titles.set(file, schema.title);
  }
  for (const [file, title] of titles) {
    const stem = join(output, file.slice(0, -SUFFIX.length));
    const validator = `validate${title}`;
    // Ajv's module output still calls `require` for its helpers, so it is bundled.
    const bundled = await build({
      stdin: { contents: standaloneCode(ajvFor(file), { [validator]: file }), resolveDir: root },
      bundle: true,
      format: 'esm',
      write: false,
    });
    const types = await compileFromFile(join(folder, file), {
      cwd: folder,
      bannerComment: '',
      format: false,
      ignoreMinAndMaxItems: true,
    });
    writeAtomic(`${stem}.js`, bundled.outputFiles[0].text);
    writeAtomic(
      `${stem}.d.ts`,
      `import type { ValidateFunction } from 'ajv';\n${types}\nexport declare const ${validator}: ValidateFunction<${title}>;\n`,
    );
  }
}
