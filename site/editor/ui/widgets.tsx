import { useSignal } from '@preact/signals';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Bitmap } from '../../../game/art/bitmap.ts';
import { canvasOf } from '../canvas/pixels.ts';
import { Icon, type IconName } from './icons.tsx';

type ButtonProps = ComponentProps<'button'>;

interface Labelled {
  readonly label: string;
  readonly children?: ComponentChildren;
}

export function Button({ primary, ...rest }: ButtonProps & { primary?: boolean }): VNode {
  return <button type="button" class={primary ? 'button primary' : 'button'} {...rest} />;
}

/** The label is in the page, so that a style can show it where there is room. */
export function IconButton({ icon, label, ...rest }: ButtonProps & { icon: IconName; label: string }): VNode {
  return (
    <button type="button" class="ed-button bare" title={label} {...rest}>
      <Icon name={icon} />
      <span class="ed-label">{label}</span>
    </button>
  );
}

export function Field({ label, children }: Labelled): VNode {
  return (
    <label class="ed-field stack snug">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function ExternalLink({ label, href }: { label: string; href: string }): VNode {
  return (
    <a class="button primary" href={href} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  );
}

export function Picture({ of }: { of: Bitmap }): VNode {
  return <canvas class="pixelated" ref={(canvas) => void (canvas && canvasOf(of, canvas))} />;
}

/** False where the browser refuses, as it does on a page that is not served over HTTPS. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Text with a button that copies it, or else selects it to be copied by hand. */
export function CopyBox({ label, text, children }: Labelled & { text: string }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal('');
  const copy = async (): Promise<void> => {
    const copied = await copyText(text);
    if (!copied) box.current?.select();
    outcome.value = copied ? 'Copied.' : 'The browser refused. It is selected: copy it by hand.';
  };
  return (
    <div class="ed-copy stack tight">
      <textarea
        ref={box}
        readOnly
        rows={text.includes('\n') ? 4 : 1}
        wrap="off"
        aria-label={label}
        value={text}
      />
      <div class="row">
        <Button onClick={copy}>Copy {label}</Button>
        {children}
        <span class="muted" role="status">
          {outcome}
        </span>
      </div>
    </div>
  );
}

interface ChoiceProps extends Labelled {
  readonly group: string;
  readonly hint?: string;
  readonly chosen: boolean;
  readonly onChoose: () => void;
}

/** A real radio button, so that a group is one stop for Tab and the arrow keys work. */
export function Choice({ group, label, hint, chosen, onChoose, children }: ChoiceProps): VNode {
  return (
    <label class="ed-choice" title={hint ?? label}>
      <input
        class="covering"
        type="radio"
        name={group}
        aria-label={label}
        checked={chosen}
        onClick={onChoose}
      />
      {children}
    </label>
  );
}

export function Choices({ kind, label, children }: Labelled & { kind: string }): VNode {
  return (
    <fieldset class={`ed-group ed-${kind}`}>
      <legend>{label}</legend>
      <div class="ed-choices row snug">{children}</div>
    </fieldset>
  );
}

export function listItems(texts: readonly string[]): VNode[] {
  return texts.map((text) => <li>{text}</li>);
}

/** What a check box does to a list. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** What an arrow key chooses: it goes round at the ends. */
export function beside<Item>(items: readonly Item[], item: Item, step: number): Item {
  return items[(items.indexOf(item) + step + items.length) % items.length];
}

/** Whether keys and pastes belong to a text field. */
export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('textarea, select, input:not([type=radio], [type=checkbox])')
  );
}
