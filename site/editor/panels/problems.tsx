import type { VNode } from 'preact';
import type { Level } from '../../../game/level/level.ts';
import { capitalised, listed, plural, quoted } from '../../../game/level/words.ts';
import { prove } from '../../../game/proof/proof.ts';
import { plainBrush } from '../../../tools/edit/paint.ts';
import { areaAround, pointOf } from '../../../tools/edit/shapes.ts';
import { placeName, thingAt } from '../../../tools/edit/words.ts';
import { isError, type Diagnostic } from '../../../tools/lint/diagnostic.ts';
import { applyFixes, repairMap } from '../../../tools/lint/fix.ts';
import { cellsAffected, cellsToMend } from '../canvas/overlays.ts';
import { focusMap, lintOptionsFor, type Editor, type EditorProps } from '../state/editor.ts';
import { Icon } from '../ui/icons.tsx';
import { Button } from '../ui/widgets.tsx';

const MOST_STEPS_SHOWN = 12;

/** Puts the cursor on the cell to mend, with all that the problem affects in view. */
function showOnMap({ lint, cursor, viewport }: Editor, problem: Diagnostic): void {
  const [{ level }, cells] = [lint.value.map, cellsToMend(problem)];
  cursor.value = pointOf(level, cells[0]);
  viewport.showArea(areaAround(level, [...cells, ...cellsAffected(problem)]));
}

/** Leads to where it is mended: the map, the text, or the brush for a tile that is missing. */
function goTo(editor: Editor, problem: Diagnostic): void {
  const { work, registry, panel, chosenProblem, brush, tool, notices } = editor;
  const missing = registry.tiles.find(({ role }) => problem.rule === `missing-${role}`);
  if (missing && work.drawable.value) {
    [brush.value, tool.value] = [plainBrush(missing), 'paint'];
    notices.say(`The brush is now the ${missing.name}. Choose its cell on the map.`);
    return focusMap();
  }
  const isOnMap = problem.cells.length > 0;
  if (isOnMap) showOnMap(editor, problem);
  chosenProblem.value = { ...problem };
  if (isOnMap && work.drawable.value) focusMap();
  else panel.value = 'text';
}

/** Without a problem, it makes every certain repair. */
function FixButton({ editor, problem }: EditorProps & { problem?: Diagnostic }): VNode {
  const { work, settled, notices } = editor;
  const apply = (): void => {
    const { text } = settled.value;
    // A fix holds offsets into the text that was linted.
    if (text !== work.file.value.text) return;
    const repaired = problem
      ? { text: applyFixes(text, [problem]), removed: [] }
      : repairMap(text, lintOptionsFor(editor, settled.value));
    const removed = repaired.removed.map((line) => quoted(line.text));
    work.setText(repaired.text);
    focusMap();
    notices.say(
      removed.length > 0 ? `Fixed. That removed ${listed(removed)}, which Undo brings back.` : 'Fixed.',
    );
  };
  return (
    <Button onClick={apply}>{problem ? `Fix: ${problem.fix?.title}` : 'Fix all that are certain'}</Button>
  );
}

function Problem({ editor, problem }: EditorProps & { problem: Diagnostic }): VNode {
  const { severity, message, help, rule, fix } = problem;
  const cell = cellsToMend(problem).at(0);
  return (
    <li>
      <button type="button" class="ed-problem" onClick={() => goTo(editor, problem)}>
        <Icon name={severity} />
        <span>{message}</span>
        <span class="muted">{help}</span>
        <span class="muted">
          {capitalised(severity)}
          {cell !== undefined && ` at ${placeName(editor.lint.value.map.level, cell)}`} · <code>{rule}</code>
        </span>
      </button>
      {fix && <FixButton editor={editor} problem={problem} />}
    </li>
  );
}

function Route({ level }: { level: Level }): VNode | null {
  const { steps } = prove(level);
  if (steps.length === 0) return null;
  const more = steps.length - MOST_STEPS_SHOWN;
  return (
    <div>
      <p>It can be won by going to:</p>
      <ol class="ed-route">
        {steps.slice(0, MOST_STEPS_SHOWN).map(({ cell }) => (
          <li>{capitalised(thingAt(level, cell))}</li>
        ))}
      </ol>
      {more > 0 && <p class="muted">And {plural(more, 'more step')}.</p>}
    </div>
  );
}

/** Such as "1 error and 2 warnings". */
export function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(isError).length;
  const counts = Object.entries({ error: errors, warning: diagnostics.length - errors });
  return listed(counts.flatMap(([noun, count]) => (count ? plural(count, noun) : []))) || 'No problems';
}

export function ProblemsPanel({ editor }: EditorProps): VNode {
  const { diagnostics, map } = editor.lint.value;
  const failed = diagnostics.some(isError);
  return (
    <div class="stack">
      <p class="ed-verdict">
        <Icon name={failed ? 'error' : diagnostics.length > 0 ? 'warning' : 'check'} />
        {tally(diagnostics)}
      </p>
      {diagnostics.filter(({ fix }) => fix).length > 1 && <FixButton editor={editor} />}
      {diagnostics.length > 0 && (
        <ul class="ed-problems">
          {diagnostics.map((problem) => (
            <Problem editor={editor} problem={problem} />
          ))}
        </ul>
      )}
      {!failed && <Route level={map.level} />}
    </div>
  );
}
