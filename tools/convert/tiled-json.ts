import { validateTiledMap, type TiledMap } from '../../schema/generated/tiled-map.js';
import { parseJson } from '../lint/json-syntax.ts';
import { TiledError } from './tiled-error.ts';

export function isXml(text: string): boolean {
  return text.trimStart().startsWith('<');
}

export function readJson(text: string): unknown {
  const { value, slip } = parseJson(text);
  if (slip) throw new TiledError(`It is not valid JSON, at ${slip.line}:${slip.column}. ${slip.message}`);
  return value;
}

export function asTiledMap(value: unknown, kind: 'map' | 'tileset'): TiledMap {
  if (validateTiledMap(value)) return value;
  const [{ instancePath, message }] = validateTiledMap.errors ?? [];
  throw new TiledError(`It is not a ${kind} as Tiled saves one: ${instancePath || 'the file'} ${message}.`);
}
