import { computed, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NO_CELL, type Level } from '../../../game/level/level.ts';
import { parseMap } from '../../../game/level/parse.ts';
import { pointOf } from '../../../tools/edit/shapes.ts';
import { viewport } from '../canvas/viewport.ts';
import { tellConsequences } from '../checks/checks.ts';
import { chosenProblem, cursor } from '../state/editor.ts';
import { registry } from '../state/pack.ts';
import { settled, work } from '../state/workspace.ts';

const parsed = computed(() => parseMap(settled.value.text, registry));

/** Moves the canvas's cursor to the cell at the caret. */
function followCaret({
  currentTarget: { value, selectionStart },
}: {
  currentTarget: HTMLTextAreaElement;
}): void {
  const cell = value === settled.value.text ? parsed.value.cellAt(selectionStart) : NO_CELL;
  if (cell === NO_CELL) return;
  cursor.value = pointOf(parsed.value.level, cell);
  viewport.reveal(cursor.value);
}

export function TextPanel(): VNode {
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
  const judge = (): void => {
    if (work.drawable.peek() && typing.current?.to === work.level.peek())
      tellConsequences(typing.current.from, { level: typing.current.to });
  };
  const isAtRest = (): boolean => settled.value === work.file.peek();
  useSignalEffect(() => {
    if (isAtRest()) judge();
  });
  const endTyping = (): void => {
    // Leaving the pane ends the run, which must not go untold for want of a pause.
    if (!isAtRest()) judge();
    typing.current = null;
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
      onBlur={endTyping}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onKeyUp={followCaret}
      onClick={followCaret}
    />
  );
}
