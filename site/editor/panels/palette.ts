import { computed, effect } from '@preact/signals-core';
import { h } from '../../../game/host/ui/dom.ts';
import type { PaletteGroup, Tile } from '../../../game/level/registry.ts';
import { capitalised } from '../../../game/level/words.ts';
import { digitsOf, type Brush } from '../../../tools/edit/paint.ts';
import type { Shortcut } from '../command.ts';
import type { Editor } from '../editor.ts';
import { takeBrush } from '../tools.ts';
import { group, radios, type Choice } from '../widgets.ts';
import { brushName } from '../words.ts';
import { tileSwatch } from './swatches.ts';

const GROUP_TITLES: Record<PaletteGroup, string> = {
  terrain: 'Terrain',
  special: 'Start, exit',
  enemy: 'Enemies',
  hazard: 'Puzzles and hazards',
  prop: 'Props',
};

const GROUPS = Object.keys(GROUP_TITLES) as PaletteGroup[];

function tilesInOrder({ registry }: Editor): Tile[] {
  return GROUPS.flatMap((name) => registry.tiles.filter((tile) => tile.group === name));
}

/** A pair number carries over from a lever to its gate. */
function brushOf(tile: Tile, last: Brush): Brush {
  const keepsDigits = tile === last.tile || (tile.digits === 'pair' && last.tile.digits === 'pair');
  return { tile, digits: keepsDigits ? last.digits : 0 };
}

function tileChoice(editor: Editor, tile: Tile): Choice {
  return {
    label: capitalised(tile.name),
    hint: `${capitalised(tile.name)} (${tile.glyph}). ${tile.description}`,
    face: [tileSwatch(editor, { tile, digits: 0 }), h('span', { class: 'ed-glyph' }, tile.glyph)],
    chosen: () => editor.brush.value.tile === tile,
    choose: () => takeBrush(editor, brushOf(tile, editor.brush.value)),
  };
}

function digitsChoice(editor: Editor, brush: Brush): Choice {
  const { digits } = brush;
  const isPair = brush.tile.digits === 'pair';
  return {
    label: isPair
      ? digits
        ? `Pair ${digits}`
        : 'No number: pair in reading order'
      : `Variant ${digits || 1}`,
    face: [isPair ? String(digits || 'None') : tileSwatch(editor, brush)],
    chosen: () =>
      isPair ? editor.brush.value.digits === digits : (editor.brush.value.digits || 1) === (digits || 1),
    choose: () => takeBrush(editor, brush),
  };
}

function chosenTile(editor: Editor): HTMLElement {
  const element = h('div', { class: 'ed-chosen' });
  const chosen = computed(() => editor.brush.value.tile);
  effect(() => {
    const tile = chosen.value;
    const choices = digitsOf(tile).map((digits) => digitsChoice(editor, { tile, digits }));
    const { labels, dispose } = radios('digits', choices);
    const solid = tile.role === 'prop' && tile.solid ? ' It blocks the way.' : '';
    element.replaceChildren(
      h('p', {}, h('b', {}, `${capitalised(tile.name)}:`), ' ', tile.description + solid),
    );
    if (labels.length > 1)
      element.append(
        group(`ed-${tile.digits}`, tile.digits === 'pair' ? 'Pair number' : 'Variant', ...labels),
      );
    return dispose;
  });
  return element;
}

export function palette(editor: Editor): HTMLElement {
  const tiles = tilesInOrder(editor);
  const { labels } = radios(
    'tile',
    tiles.map((tile) => tileChoice(editor, tile)),
  );
  const groups = GROUPS.flatMap((name) => {
    const members = labels.filter((_, index) => tiles[index].group === name);
    return members.length > 0 ? group('', GROUP_TITLES[name], ...members) : [];
  });
  return h(
    'section',
    { class: 'ed-palette', 'aria-label': 'Tiles' },
    h('div', { class: 'ed-tiles' }, ...groups),
    chosenTile(editor),
  );
}

function choose(editor: Editor, brush: Brush): void {
  takeBrush(editor, brush);
  editor.notices.announce(capitalised(brushName(brush)));
}

export function paletteShortcuts(editor: Editor): Shortcut[] {
  const { brush } = editor;
  const beside = <T>(items: T[], item: T, step: number): T =>
    items[(items.indexOf(item) + step + items.length) % items.length];
  const stepTile = (step: number) => () =>
    choose(editor, brushOf(beside(tilesInOrder(editor), brush.value.tile, step), brush.value));
  const stepDigits = (step: number) => () =>
    choose(editor, { ...brush.value, digits: beside(digitsOf(brush.value.tile), brush.value.digits, step) });
  return [
    { label: 'Previous tile', keys: ['['], run: stepTile(-1) },
    { label: 'Next tile', keys: [']'], run: stepTile(1) },
    { label: 'Previous variant or pair', keys: [','], run: stepDigits(-1) },
    { label: 'Next variant or pair', keys: ['.'], run: stepDigits(1) },
  ];
}

export function digitShortcuts(editor: Editor): Shortcut[] {
  return Array.from('0123456789', (key) => ({
    label: key,
    keys: [key],
    run: () => {
      const { tile } = editor.brush.value;
      const digits = key === '1' && tile.digits !== 'pair' ? 0 : Number(key);
      if (digitsOf(tile).includes(digits)) choose(editor, { tile, digits });
    },
  }));
}
