// Reads what Tiled saves, as JSON or as XML. Both are read into the shape of its JSON.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { FILE_LIMIT_IN_WORDS } from '../../game/level/limits.ts';
import { quoted } from '../../game/level/words.ts';
import { validateTiledMap, type TiledMap, type TiledTileset } from '../../schema/generated/tiled-map.js';
import { isInside } from '../files/paths.ts';
import { disk, readText } from '../files/tree.ts';
import { parseJson } from '../lint/json-syntax.ts';

/** Names what an import cannot take, in words fit for its user. */
export class TiledError extends Error {}

/** Gives the text of a tileset or template, by the path that the map holds. */
export type ReadLinked = (source: string) => string;

/** Each XML tag, or JSON object or list, takes up to 2 kB once read, so the limit on a file's size is not enough. */
const MAX_PARTS = 200_000;

const NUMBER_ATTRIBUTES = /^(width|height|x|y|id|gid|firstgid|offsetx|offsety)$/;
const FLAG_ATTRIBUTES = /^(visible|infinite)$/;
const LAYER_ELEMENTS = ['layer', 'objectgroup', 'imagelayer', 'group'];

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const elements = (parent?.children ?? []).filter((child) => child instanceof XmlElement);
  return elements.filter(({ name }) => names.includes(name));
}

function attributesOf({ attributes }: XmlElement): Record<string, unknown> {
  const typed = (name: string, text: string): unknown =>
    NUMBER_ATTRIBUTES.test(name) ? Number(text) : FLAG_ATTRIBUTES.test(name) ? text !== '0' : text;
  return Object.fromEntries(Object.entries(attributes).map(([name, text]) => [name, typed(name, text)]));
}

function tilesIn(holder: XmlElement, encoding?: string): string | number[] {
  if (encoding === 'base64') return holder.text;
  if (encoding === 'csv') return holder.text.split(',').map(Number);
  return childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function layerOf(layer: XmlElement): object {
  const [data] = childrenOf(layer, 'data');
  const { encoding, compression } = data?.attributes ?? {};
  const chunks = childrenOf(data, 'chunk');
  return {
    ...attributesOf(layer),
    type: layer.name === 'layer' ? 'tilelayer' : layer.name,
    compression,
    data: data && chunks.length === 0 ? tilesIn(data, encoding) : undefined,
    chunks: chunks.map((chunk) => ({ ...attributesOf(chunk), data: tilesIn(chunk, encoding) })),
    objects: childrenOf(layer, 'object').map(attributesOf),
    layers: childrenOf(layer, ...LAYER_ELEMENTS).map(layerOf),
  };
}

/** Serves for a map, a tileset, a tile and a template, as no two of them have a part of the same name. */
function documentOf(root: XmlElement): object {
  const properties = childrenOf(childrenOf(root, 'properties')[0], 'property');
  return {
    ...attributesOf(root),
    // A value of several lines is the element's text.
    properties: properties.map(({ attributes, text }) => ({ value: text, ...attributes })),
    tilesets: childrenOf(root, 'tileset').map(documentOf),
    tiles: childrenOf(root, 'tile').map(documentOf),
    layers: childrenOf(root, ...LAYER_ELEMENTS).map(layerOf),
    object: childrenOf(root, 'object').map(attributesOf)[0],
  };
}

function readDocument(text: string): object {
  if (text.split(/[<{[]/, MAX_PARTS + 2).length > MAX_PARTS + 1) {
    throw new TiledError(
      `It has more than ${MAX_PARTS} tags or objects. Remove some, or set its Tile Layer Format to CSV.`,
    );
  }
  if (text.trimStart().startsWith('<')) {
    try {
      return documentOf(parseXml(text.trimStart()).root!);
    } catch (error) {
      throw new TiledError(`It is not valid XML: ${(error as Error).message.split('\n', 1)[0]}.`);
    }
  }
  const { value, slip } = parseJson(text);
  if (slip) throw new TiledError(`At ${slip.line}:${slip.column}: ${slip.message}`);
  return Object(value);
}

function checked(value: object, kind: 'map' | 'tileset'): TiledMap {
  try {
    if (validateTiledMap(value)) return value;
  } catch {
    // The validator recurses into groups, and has run out of stack.
    throw new TiledError('Its layers are nested too deeply.');
  }
  const [{ instancePath, message }] = validateTiledMap.errors ?? [];
  throw new TiledError(`It is not a ${kind} as Tiled saves one: ${instancePath || 'the file'} ${message}.`);
}

function withLinked<T>(kind: string, source: string, read: ReadLinked, use: (content: object) => T): T {
  try {
    return use(readDocument(read(source)));
  } catch (error) {
    if (!(error instanceof TiledError)) throw error;
    throw new TiledError(`Its ${kind} ${quoted(source)} cannot be used. ${error.message}`);
  }
}

export function readMapDocument(text: string): TiledMap {
  return checked(readDocument(text), 'map');
}

export function readTileset(source: string, read: ReadLinked): TiledTileset {
  return withLinked('tileset', source, read, (content) => {
    const holder = { width: 0, height: 0, layers: [], tilesets: [{ ...content, firstgid: 1 }] };
    return checked(holder, 'tileset').tilesets[0];
  });
}

export function isTemplateOfTile(source: string, read: ReadLinked): boolean {
  return withLinked(
    'template',
    source,
    read,
    (content: { object?: { gid?: number } }) => !!content.object?.gid,
  );
}

export function textOf(path: string): string {
  const content = readText(disk, path);
  if (!content) throw new TiledError(`It is larger than the limit of ${FILE_LIMIT_IN_WORDS}.`);
  return content.text;
}

/** A map may come from a stranger, so it cannot name just any file. */
export function isNearMap(mapPath: string, path: string): boolean {
  const isNear = (place: string, find: (folder: string) => string): boolean =>
    [dirname(mapPath), '.'].some((folder) => isInside(find(folder), place));
  return isNear(path, resolve) && (!existsSync(path) || isNear(realpathSync(path), realpathSync));
}

export function linkedFrom(mapPath: string): ReadLinked {
  return (source) => {
    const path = resolve(dirname(mapPath), source);
    if (!isNearMap(mapPath, path))
      throw new TiledError(
        "It lies outside both the map's folder and the working folder. Run the import from a folder that holds it.",
      );
    if (!existsSync(path)) throw new TiledError('There is no such file.');
    return textOf(path);
  };
}
