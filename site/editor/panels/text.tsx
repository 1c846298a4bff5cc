import { useComputed, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NO_CELL, type Level } from '../../../game/level/level.ts';
import { parseMap } from '../../../game/level/parse.ts';
import type { ParsedMap } from '../../../game/level/source.ts';
import { pointOf } from '../../../tools/edit/shapes.ts';
import type { Editor, EditorProps } from '../state/editor.ts';

/** Moves the canvas's cursor to the cell at the caret. */
function followCaret({ cursor, viewport }: Editor, map: ParsedMap, offset: number): void {
  const cell = map.cellAt(offset);
  if (cell === NO_CELL) return;
  cursor.value = pointOf(map.level, cell);
  viewport.reveal(cursor.value);
}

export function TextPanel({ editor }: EditorProps): VNode {
  const { work, settled, chosenProblem, checks, notices, registry } = editor;
  const pane = useRef<HTMLTextAreaElement>(null);
  // A run of typing is judged as one edit, since a map that is half typed means little.
  const typing = useRef<{ from: Level; to: Level } | null>(null);
  const type = (text: string): void => {
    const before = work.level.value;
    work.setText(text, 'text');
    typing.current = {
      from: typing.current?.to === before ? typing.current.from : before,
      to: work.level.value,
    };
  };
  useSignalEffect(() => {
    const isAtRest = settled.value === work.file.peek();
    if (isAtRest && work.drawable.peek() && typing.current?.to === work.level.peek())
      checks.compare(typing.current.from, { level: typing.current.to }, (told) => notices.report(told));
  });
  const map = useComputed(() => parseMap(settled.value.text, registry));
  const onCaret = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    if (currentTarget.value === settled.value.text)
      followCaret(editor, map.value, currentTarget.selectionStart);
  };

  const catchUp = (): void => {
    const { text } = work.file.peek();
    if (pane.current && pane.current.value !== text) pane.current.value = text;
  };
  // A large text is slow to lay out, so it follows the canvas only at rest, and never during a stroke.
  useLayoutEffect(catchUp, [settled.value]);
  useLayoutEffect(() => {
    const problem = chosenProblem.value;
    if (!problem) return;
    pane.current?.setSelectionRange(problem.offset, problem.endOffset);
    // Arrow keys that pass over the tab must not be drawn into the text.
    if (document.activeElement?.role !== 'tab') pane.current?.focus();
  }, [chosenProblem.value]);

  return (
    <textarea
      ref={pane}
      class="ed-text"
      aria-label="Map as text"
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autoCorrect="off"
      onFocus={catchUp}
      onBlur={() => (typing.current = null)}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onKeyUp={onCaret}
      onClick={onCaret}
    />
  );
}
