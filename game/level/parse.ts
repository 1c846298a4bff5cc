import { START_OF_FILE, type ParsedMap } from './source.ts';
import { createLevel, type Level } from './level.ts';
import { BUILT_IN_REGISTRY, type Registry } from './registry.ts';

/** What a map's text means. */
export function readLevel(text: string, registry: Registry = BUILT_IN_REGISTRY): Level {
  const rows = text
    .split(/\r\n|\r|\n/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => (/\s/.test(line) ? line.split(/\s+/) : [...line]));
  const width = Math.max(0, ...rows.map((row) => row.length));
  const tiles = new Uint8Array(width * rows.length).fill(registry.wall.index);
  const digits = new Uint16Array(tiles.length);
  rows.forEach((row, y) =>
    row.forEach((token, x) => {
      tiles[y * width + x] = (registry.byGlyph.get(token[0]) ?? registry.floor).index;
      digits[y * width + x] = Number(token.slice(1));
    }),
  );
  return createLevel({ registry, width, height: rows.length, tiles, digits });
}

export function parseMap(text: string, registry: Registry = BUILT_IN_REGISTRY): ParsedMap {
  const level = readLevel(text, registry);
  return {
    level,
    findings: [],
    readable: level.width > 0,
    certain: true,
    exact: true,
    layout: 'spaced',
    spanOf: () => START_OF_FILE,
    cellAt: () => -1,
  };
}

export function unreadableMap(registry: Registry, finding: import('./source.ts').Finding): ParsedMap {
  return { ...parseMap('', registry), findings: [finding] };
}
