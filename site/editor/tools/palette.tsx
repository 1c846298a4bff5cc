// Choosing a tool and a tile, by pointer and by key.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PaletteGroup, Tile } from '../../../game/level/registry.ts';
import { DEFAULT_THEME } from '../../../game/level/themes.ts';
import { capitalised, shownGlyph } from '../../../game/level/words.ts';
import { paintTile } from '../../../game/scene/picture.ts';
import { digitsOf, type Brush } from '../../../tools/edit/paint.ts';
import { brushName, GROUP_TITLES } from '../../../tools/edit/words.ts';
import type { Editor, EditorProps, ToolName } from '../state/editor.ts';
import type { Shortcut } from '../ui/command.tsx';
import { Icon } from '../ui/icons.tsx';
import { Choice, Choices, Picture } from '../ui/widgets.tsx';
import { takeBrush, TOOLS } from './tools.ts';

const GROUPS = Object.keys(GROUP_TITLES) as PaletteGroup[];
const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

function tilesIn({ registry }: Editor, group: PaletteGroup): Tile[] {
  return [...registry.byGlyph.values()].filter((tile) => tile.group === group);
}

/** A pair number carries over from a lever to its gate. */
function brushOf(tile: Tile, last: Brush): Brush {
  const keepsDigits = tile === last.tile || (tile.digits === 'pair' && last.tile.digits === 'pair');
  return { tile, digits: keepsDigits ? last.digits : 0 };
}

export function Swatch({ editor: { atlas, registry }, tile, digits }: EditorProps & Brush): VNode {
  return (
    <Picture
      of={useMemo(() => paintTile(atlas, registry, tile, digits, { theme: DEFAULT_THEME }), [tile, digits])}
    />
  );
}

export function ToolChoices({ editor: { tool } }: EditorProps): VNode {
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

function DigitChoices({ editor }: EditorProps): VNode | null {
  const { tile, digits: chosen } = editor.brush.value;
  const isPair = tile.digits === 'pair';
  const choice = (digits: number): VNode => (
    <Choice
      group="digits"
      label={
        isPair ? (digits ? `Pair ${digits}` : 'No number: pair in reading order') : `Variant ${digits || 1}`
      }
      chosen={isPair ? chosen === digits : (chosen || 1) === (digits || 1)}
      onChoose={() => takeBrush(editor, { tile, digits })}
    >
      {isPair ? digits || 'None' : <Swatch editor={editor} tile={tile} digits={digits} />}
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

export function Palette({ editor }: EditorProps): VNode {
  const brush = editor.brush.value;
  const choice = (tile: Tile): VNode => (
    <Choice
      group="tile"
      label={capitalised(tile.name)}
      hint={`${capitalised(tile.name)} (${shownGlyph(tile.glyph)}). ${tile.description}`}
      chosen={brush.tile === tile}
      onChoose={() => takeBrush(editor, brushOf(tile, brush))}
    >
      <Swatch editor={editor} tile={tile} digits={0} />
      <span class="ed-glyph">{shownGlyph(tile.glyph)}</span>
      <span>{capitalised(tile.name)}</span>
    </Choice>
  );
  return (
    <section class="ed-palette" aria-label="Tiles">
      {GROUPS.filter((group) => tilesIn(editor, group).length > 0).map((group) => (
        <Choices kind="tiles" label={GROUP_TITLES[group]}>
          {tilesIn(editor, group).map(choice)}
        </Choices>
      ))}
      <DigitChoices editor={editor} />
    </section>
  );
}

function choose(editor: Editor, brush: Brush): void {
  takeBrush(editor, brush);
  editor.notices.announce(capitalised(brushName(brush)));
}

export function toolShortcuts({ tool, notices }: Editor): Shortcut[] {
  return TOOL_NAMES.map((name) => ({
    label: TOOLS[name].label,
    keys: [TOOLS[name].key],
    run: () => {
      tool.value = name;
      notices.announce(TOOLS[name].label);
    },
  }));
}

export function tileShortcuts(editor: Editor): Shortcut[] {
  const { brush } = editor;
  const tiles = GROUPS.flatMap((group) => tilesIn(editor, group));
  const beside = <T,>(items: T[], item: T, step: number): T =>
    items[(items.indexOf(item) + step + items.length) % items.length];
  const stepTile = (step: number) => () =>
    choose(editor, brushOf(beside(tiles, brush.value.tile, step), brush.value));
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
