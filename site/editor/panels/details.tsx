import type { ComponentProps, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { hides, HINT_LIMITS, MAX_BOSS_NAME, type Spoiler } from '../../../game/level/details.ts';
import { THEMES, type Theme } from '../../../game/level/themes.ts';
import { capitalised } from '../../../game/level/words.ts';
import { bossNameOf } from '../../../game/mechanics/boss/rules.ts';
import { paintScene } from '../../../game/scene/picture.ts';
import type { Sidecar } from '../../../schema/generated/sidecar.js';
import { fileDetails, levelName, nameNotice, parseSidecar } from '../../../tools/edit/level-file.ts';
import { starterLevel } from '../../../tools/edit/paint.ts';
import type { EditorProps } from '../state/editor.ts';
import { Choice, Choices, Field, Picture } from '../ui/widgets.tsx';

const ROOM_CORNER = { x: 0, y: 0, width: 6, height: 4 };

const SPOILERS: [Spoiler, string][] = [
  ['needle', 'Hide the needle that points to the goal'],
  ['map', 'Hide the map until the level is won'],
];

type InputProps = Pick<ComponentProps<'input'>, 'placeholder' | 'aria-label' | 'spellcheck' | 'maxLength'>;

interface BoundProps extends InputProps {
  readonly value: string;
  /** Gives the value that the level takes from what was typed. */
  readonly onType: (typed: string) => string;
}

/** Follows the level, but never rewrites what is being typed. */
function BoundInput({ value, onType, ...rest }: BoundProps): VNode {
  const [typing, setTyping] = useState<{ typed: string; taken: string } | null>(null);
  return (
    <input
      type="text"
      autocomplete="off"
      value={typing?.taken === value ? typing.typed : value}
      onInput={({ currentTarget: { value: typed } }) => setTyping({ typed, taken: onType(typed) })}
      onBlur={() => setTyping(null)}
      {...rest}
    />
  );
}

/** What a file name cannot hold is kept as the title, unless the author gave one. */
export function NameInput({
  editor: { work },
  tell,
  ...rest
}: EditorProps & InputProps & { tell: (news: string) => void }): VNode {
  const titleFromName = useRef<string | undefined>(undefined);
  const rename = (typed: string): string => {
    const [wanted, name] = [typed.trim(), levelName(typed)];
    let { sidecar } = work.snapshot.value;
    if (!sidecar.title || sidecar.title === titleFromName.current) {
      titleFromName.current = wanted && name !== wanted.replace(/ +/g, '_') ? wanted : undefined;
      sidecar = { ...sidecar, title: titleFromName.current };
    }
    work.describe({ name, sidecar }, 'name');
    tell(wanted && nameNotice(wanted, { name, sidecar }));
    return name;
  };
  return <BoundInput value={work.snapshot.value.name} onType={rename} spellcheck={false} {...rest} />;
}

/** What is past the limits stays in the field, with a note, until the author has shortened it. */
function HintsField({ hints, onChange }: { hints: string[]; onChange: (hints: string[]) => void }): VNode {
  const [typing, setTyping] = useState<{ typed: string; taken: string; fits: boolean } | null>(null);
  const value = hints.join('\n');
  const take = (typed: string): void => {
    const lines = typed.split('\n').flatMap((line) => line.trim() || []);
    const fits = parseSidecar({ hints: lines }) !== null;
    if (fits) onChange(lines);
    setTyping({ typed, taken: fits ? lines.join('\n') : value, fits });
  };
  const shown = typing?.taken === value ? typing : { typed: value, fits: true };
  return (
    <>
      <Field label="Hints, one a line">
        <textarea rows={3} value={shown.typed} onInput={({ currentTarget }) => take(currentTarget.value)} />
      </Field>
      {!shown.fits && <p role="alert">This change is not kept. {HINT_LIMITS}</p>}
    </>
  );
}

export function DetailsPanel({ editor: { work, atlas, registry } }: EditorProps): VNode {
  const { name, sidecar } = work.snapshot.value;
  const set = (change: Sidecar, field?: string): void =>
    work.describe({ sidecar: { ...sidecar, ...change } }, field);
  const pictures = useMemo(() => {
    const level = starterLevel(registry);
    return THEMES.map((theme) => (
      <Picture of={paintScene({ atlas, level, details: { id: '', theme } }, ROOM_CORNER)} />
    ));
  }, []);
  const themeChoice = (theme: Theme, index: number): VNode => (
    <Choice
      group="theme"
      label={capitalised(theme)}
      chosen={theme === work.theme.value}
      onChoose={() => theme !== work.theme.value && set({ theme })}
    >
      {pictures[index]}
      <span>{capitalised(theme)}</span>
    </Choice>
  );
  const textField = (
    key: 'title' | 'tagline' | 'author' | 'boss',
    placeholder?: string,
    maxLength?: number,
  ): VNode => {
    const take = (typed: string): string => {
      set({ [key]: typed.trim() }, key);
      return typed.trim();
    };
    return (
      <Field label={capitalised(key)}>
        <BoundInput
          value={sidecar[key] ?? ''}
          onType={take}
          placeholder={placeholder}
          maxLength={maxLength}
        />
      </Field>
    );
  };
  const takeTags = (typed: string): string => {
    const tags = typed.split(',').flatMap((tag) => tag.trim() || []);
    set({ tags }, 'tags');
    return tags.join(', ');
  };
  const { hints = [], hide = [], deadEnds } = sidecar;
  const spoilerBox = ([spoiler, label]: [Spoiler, string]): VNode => {
    const isHidden = hides(sidecar, spoiler);
    const toggle = (): void =>
      set({ hide: isHidden ? hide.filter((other) => other !== spoiler) : [...hide, spoiler] });
    return (
      <label>
        <input type="checkbox" checked={isHidden} onChange={toggle} /> {label}
      </label>
    );
  };
  return (
    <div class="stack">
      <Choices kind="themes" label="Theme">
        {THEMES.map(themeChoice)}
      </Choices>
      {textField('title', fileDetails({ name, sidecar: {} }).title)}
      {textField('tagline')}
      {textField('author')}
      <Field label="Tags, with commas between">
        <BoundInput value={work.details.value.tags.join(', ')} onType={takeTags} />
      </Field>
      {textField('boss', bossNameOf({ id: work.details.value.id }), MAX_BOSS_NAME)}
      <HintsField hints={hints} onChange={(typed) => set({ hints: typed }, 'hints')} />
      {SPOILERS.map(spoilerBox)}
      {(deadEnds || registry.tiles.some(({ group }) => group === 'puzzle')) && (
        <label>
          <input
            type="checkbox"
            checked={deadEnds === 'meant'}
            onChange={() => set({ deadEnds: deadEnds ? undefined : 'meant' })}
          />{' '}
          Dead ends are meant
        </label>
      )}
    </div>
  );
}
