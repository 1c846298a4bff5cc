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
import { atlas, registry } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { Choice, Choices, Field, Picture, toggled } from '../ui/widgets.tsx';

const ROOM_CORNER = { x: 0, y: 0, width: 6, height: 4 };

const SPOILERS: [Spoiler, string][] = [
  ['needle', 'Hide the needle that points to the goal'],
  ['map', 'Hide the map until the level is won'],
];

const partsOf = (typed: string, separator: string): string[] =>
  typed.split(separator).flatMap((part) => part.trim() || []);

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
export function NameInput({ tell, ...rest }: InputProps & { tell: (news: string) => void }): VNode {
  const titleFromName = useRef<string | undefined>(undefined);
  const rename = (typed: string): string => {
    const [wanted, name] = [typed.trim(), levelName(typed)];
    let { sidecar } = work.snapshot.value;
    if (!sidecar.title || sidecar.title === titleFromName.current) {
      titleFromName.current = wanted && name !== wanted.replace(/ +/g, '_') ? wanted : undefined;
      sidecar = { ...sidecar, title: titleFromName.current };
    }
    work.replace({ name, sidecar }, 'name');
    tell(wanted && nameNotice(wanted, { name, sidecar }));
    return name;
  };
  return <BoundInput value={work.snapshot.value.name} onType={rename} spellcheck={false} {...rest} />;
}

/** What is past the limits stays in the field, with a note, until the author has shortened it. */
function HintsField(): VNode {
  const [typing, setTyping] = useState<{ typed: string; taken: string; fits: boolean } | null>(null);
  const value = work.snapshot.value.sidecar.hints?.join('\n') ?? '';
  const take = (typed: string): void => {
    const lines = partsOf(typed, '\n');
    const fits = parseSidecar({ hints: lines }) !== null;
    if (fits) work.describe({ hints: lines }, 'hints');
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

function ThemeChoice({ theme }: { theme: Theme }): VNode {
  const picture = useMemo(
    () => paintScene({ atlas, level: starterLevel(registry), details: { id: '', theme } }, ROOM_CORNER),
    [],
  );
  const chosen = theme === work.details.value.theme;
  return (
    <Choice
      group="theme"
      label={capitalised(theme)}
      chosen={chosen}
      onChoose={() => chosen || work.describe({ theme })}
    >
      <Picture of={picture} />
      <span>{capitalised(theme)}</span>
    </Choice>
  );
}

function TextField({ name, ...rest }: InputProps & { name: 'title' | 'tagline' | 'author' | 'boss' }): VNode {
  const take = (typed: string): string => {
    work.describe({ [name]: typed.trim() }, name);
    return typed.trim();
  };
  return (
    <Field label={capitalised(name)}>
      <BoundInput value={work.snapshot.value.sidecar[name] ?? ''} onType={take} {...rest} />
    </Field>
  );
}

function takeTags(typed: string): string {
  const tags = partsOf(typed, ',');
  work.describe({ tags }, 'tags');
  return tags.join(', ');
}

/** `change` is what a click does to the details. */
function checkBox(label: string, checked: boolean, change: Sidecar): VNode {
  return (
    <label>
      <input type="checkbox" checked={checked} onChange={() => work.describe(change)} /> {label}
    </label>
  );
}

export function DetailsPanel(): VNode {
  const { name, sidecar } = work.snapshot.value;
  const { hide = [], deadEnds } = sidecar;
  return (
    <div class="stack">
      <Choices kind="themes" label="Theme">
        {THEMES.map((theme) => (
          <ThemeChoice theme={theme} />
        ))}
      </Choices>
      <TextField name="title" placeholder={fileDetails({ name, sidecar: {} }).title} />
      <TextField name="tagline" />
      <TextField name="author" />
      <Field label="Tags, with commas between">
        <BoundInput value={work.details.value.tags.join(', ')} onType={takeTags} />
      </Field>
      <TextField
        name="boss"
        placeholder={bossNameOf({ id: work.details.value.id })}
        maxLength={MAX_BOSS_NAME}
      />
      <HintsField />
      {SPOILERS.map(([spoiler, label]) =>
        checkBox(label, hides(sidecar, spoiler), { hide: toggled(hide, spoiler) }),
      )}
      {(deadEnds || registry.tiles.some(({ group }) => group === 'puzzle')) &&
        checkBox('Dead ends are meant', deadEnds === 'meant', { deadEnds: deadEnds ? undefined : 'meant' })}
    </div>
  );
}
