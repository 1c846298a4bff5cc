// Choosing a tool and a tile, by pointer and by key.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Tile } from '../../../game/level/registry.ts';
import { DEFAULT_THEME } from '../../../game/level/themes.ts';
import { capitalised, shownGlyph } from '../../../game/level/words.ts';
import { paintTile } from '../../../game/scene/picture.ts';
import { digitsOf, type Brush } from '../../../tools/edit/paint.ts';
import { brushName, tileGroups } from '../../../tools/edit/words.ts';
import { brush, tool, type ToolName } from '../state/editor.ts';
import { announce } from '../state/notices.ts';
import { atlas, registry } from '../state/pack.ts';
import type { Shortcut } from '../ui/command.tsx';
import { Icon } from '../ui/icons.tsx';
import { beside, Choice, Choices, Picture } from '../ui/widgets.tsx';
import { takeBrush, TOOLS } from './tools.ts';

const GROUPS = tileGroups(registry);
const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

/** A pair number carries over from a lever to its gate. */
function brushOf(tile: Tile): Brush {
  const last = brush.value;
  const keepsDigits = tile === last.tile || (tile.digits === 'pair' && last.tile.digits === 'pair');
  return { tile, digits: keepsDigits ? last.digits : 0 };
}

export function Swatch({ tile, digits }: Brush): VNode {
  const picture = useMemo(
    () => paintTile(atlas, registry, tile, digits, { theme: DEFAULT_THEME }),
    [tile, digits],
  );
  return <Picture of={picture} />;
}

export function ToolChoices(): VNode {
  const choice = (name: ToolName): VNode => {
    const { label, key, hint } = TOOLS[name];
    return (
      <Choice
        group="tool"
        label={label}
        hint={`${label} (${key}). ${hint}`}
        chosen={tool.value === name}
        onChoose={() => (tool.value = name)}
      >
        <Icon name={name} />
        {label}
      </Choice>
    );
  };
  return (
    <Choices kind="tools" label="Tools">
      {TOOL_NAMES.map(choice)}
    </Choices>
  );
}

function DigitChoices(): VNode | null {
  const { tile, digits: chosen } = brush.value;
  const isPair = tile.digits === 'pair';
  const choice = (digits: number): VNode => (
    <Choice
      group="digits"
      label={
        isPair ? (digits ? `Pair ${digits}` : 'No number: pair in reading order') : `Variant ${digits || 1}`
      }
      chosen={isPair ? chosen === digits : (chosen || 1) === (digits || 1)}
      onChoose={() => takeBrush({ tile, digits })}
    >
      {isPair ? digits || 'None' : <Swatch tile={tile} digits={digits} />}
    </Choice>
  );
  const choices = digitsOf(tile).map(choice);
  if (choices.length < 2) return null;
  return (
    <Choices kind={`digits ed-${tile.digits}`} label={isPair ? 'Pair number' : 'Variant'}>
      {choices}
    </Choices>
  );
}

export function Palette(): VNode {
  const choice = (tile: Tile): VNode => (
    <Choice
      group="tile"
      label={capitalised(tile.name)}
      hint={`${capitalised(tile.name)} (${shownGlyph(tile.glyph)}). ${tile.description}`}
      chosen={brush.value.tile === tile}
      onChoose={() => takeBrush(brushOf(tile))}
    >
      <Swatch tile={tile} digits={0} />
      <span class="ed-glyph">{shownGlyph(tile.glyph)}</span>
      <span>{capitalised(tile.name)}</span>
    </Choice>
  );
  return (
    <section class="ed-palette row" aria-label="Tiles">
      {GROUPS.map(({ title, tiles }) => (
        <Choices kind="tiles" label={title}>
          {tiles.map(choice)}
        </Choices>
      ))}
      <DigitChoices />
    </section>
  );
}

function choose(next: Brush): void {
  takeBrush(next);
  announce(capitalised(brushName(next)));
}

function stepTile(step: number): void {
  const tiles = GROUPS.flatMap((group) => group.tiles);
  choose(brushOf(beside(tiles, brush.value.tile, step)));
}

function stepDigits(step: number): void {
  const { tile, digits } = brush.value;
  choose({ tile, digits: beside(digitsOf(tile), digits, step) });
}

export const TOOL_SHORTCUTS = TOOL_NAMES.map((name): Shortcut => ({
  label: TOOLS[name].label,
  keys: [TOOLS[name].key],
  run: () => {
    tool.value = name;
    announce(TOOLS[name].label);
  },
}));

export const TILE_SHORTCUTS: Shortcut[] = [
  { label: 'Previous tile', keys: ['['], run: () => stepTile(-1) },
  { label: 'Next tile', keys: [']'], run: () => stepTile(1) },
  { label: 'Previous variant or pair', keys: [','], run: () => stepDigits(-1) },
  { label: 'Next variant or pair', keys: ['.'], run: () => stepDigits(1) },
];

export const DIGIT_SHORTCUTS = Array.from('0123456789', (key): Shortcut => ({
  label: key,
  keys: [key],
  run: () => {
    const { tile } = brush.value;
    const digits = key === '1' && tile.digits !== 'pair' ? 0 : Number(key);
    if (digitsOf(tile).includes(digits)) choose({ tile, digits });
  },
}));
