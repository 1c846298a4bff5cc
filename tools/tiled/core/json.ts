import { validateTiledMap, type TiledMap } from '../../../schema/generated/tiled-map.js';
import { parseJson } from '../../lint/json-syntax.ts';
import { TiledError } from './error.ts';

export function isXml(text: string): boolean {
  return text.trimStart().startsWith('<');
}

export function readJson(text: string): unknown {
  const { value, slip } = parseJson(text);
  if (slip) throw new TiledError(`At ${slip.line}:${slip.column}: ${slip.message}`);
  return value;
}

export function asTiledMap(value: unknown, kind: 'map' | 'tileset'): TiledMap {
  try {
    if (validateTiledMap(value)) return value;
  } catch {
    // The validator recurses into groups, and has run out of stack.
    throw new TiledError('Its layers are nested too deeply.');
  }
  const [{ instancePath, message }] = validateTiledMap.errors ?? [];
  throw new TiledError(`It is not a ${kind} as Tiled saves one: ${instancePath || 'the file'} ${message}.`);
}
