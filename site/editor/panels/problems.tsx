import type { VNode } from 'preact';
import { capitalised, listed, plural, quoted } from '../../../game/level/words.ts';
import type { Way } from '../../../game/proof/puzzle/trail.ts';
import { plainBrush } from '../../../tools/edit/paint.ts';
import { areaAround, pointOf } from '../../../tools/edit/shapes.ts';
import { placeName } from '../../../tools/edit/words.ts';
import { isError, type Diagnostic } from '../../../tools/lint/diagnostic.ts';
import { applyFixes, type Repaired } from '../../../tools/lint/fix.ts';
import { cellsAffected, cellsToMend } from '../canvas/overlays.ts';
import { ifOfSize } from '../checks/checks.ts';
import type { Lint } from '../checks/jobs.ts';
import type { PlayProps } from '../play-test/play-test.tsx';
import { focusMap, type Editor, type EditorProps } from '../state/editor.ts';
import { Icon } from '../ui/icons.tsx';
import { Button } from '../ui/widgets.tsx';

/** Puts the cursor on the cell to mend, with all that the problem affects in view. */
function showOnMap({ work, cursor, viewport }: Editor, problem: Diagnostic): void {
  const [level, cells] = [work.level.value, cellsToMend(problem)];
  cursor.value = pointOf(level, cells[0]);
  viewport.showArea(areaAround(level, [...cells, ...cellsAffected(problem), ...(problem.way?.path ?? [])]));
}

/** Leads to where it is mended: the map, the text, or the brush for a tile that is missing. */
function goTo(editor: Editor, problem: Diagnostic): void {
  const { work, registry, panel, chosenProblem, brush, tool, notices } = editor;
  const missing = registry.tiles.find(({ role, on }) => !on && problem.rule === `missing-${role}`);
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
  const { work, checks, notices } = editor;
  const take = (text: string, repaired: Repaired): void => {
    // A fix holds offsets into the text that was linted.
    if (text !== work.file.value.text) return;
    const removed = repaired.removed.map((line) => quoted(line.text));
    work.setText(repaired.text);
    focusMap();
    notices.say(
      removed.length > 0 ? `Fixed. That removed ${listed(removed)}, which Undo brings back.` : 'Fixed.',
    );
  };
  const apply = (): void => {
    const text = checks.lint.value?.text ?? '';
    if (problem) take(text, { text: applyFixes(text, [problem]), removed: [] });
    else checks.background.run('repair', { ...work.file.value, text }, (repaired) => take(text, repaired));
  };
  return (
    <Button onClick={apply}>{problem ? `Fix: ${problem.fix?.title}` : 'Fix all that are certain'}</Button>
  );
}

function DeadEndButtons({
  editor: { work, checks, notices },
  playTest,
  way,
}: PlayProps & { way: Way }): VNode {
  const declare = (): void => {
    work.describe({ sidecar: { ...work.file.value.sidecar, deadEnds: 'meant' } });
    notices.say('Dead ends are meant in this level. You can take that back under Details.');
    focusMap();
  };
  // The way is of the map that was linted.
  const watch = (): unknown => checks.lint.value?.text === work.file.value.text && playTest.show(way);
  return (
    <div class="ed-actions">
      <Button onClick={watch}>Watch it happen</Button>
      <Button onClick={declare}>It is meant</Button>
    </div>
  );
}

function Problem({ editor, playTest, problem }: PlayProps & { problem: Diagnostic }): VNode {
  const { severity, message, help, rule, fix, way } = problem;
  const cell = cellsToMend(problem).at(0);
  return (
    <li>
      <button type="button" class="ed-problem" onClick={() => goTo(editor, problem)}>
        <Icon name={severity} />
        <span>{message}</span>
        <span class="muted">{help}</span>
        <span class="muted">
          {capitalised(severity)}
          {cell !== undefined && ` at ${placeName(editor.work.level.value, cell)}`} · <code>{rule}</code>
        </span>
      </button>
      {fix && (
        <div class="ed-actions">
          <FixButton editor={editor} problem={problem} />
        </div>
      )}
      {way && <DeadEndButtons editor={editor} playTest={playTest} way={way} />}
    </li>
  );
}

function Route({ firstSteps, stepCount }: Lint): VNode {
  if (stepCount === 0) return <p>It can be won. Design shows how.</p>;
  const more = stepCount - firstSteps.length;
  return (
    <div>
      <p>It can be won by going to:</p>
      <ol class="ed-route">
        {firstSteps.map((step) => (
          <li>{step}</li>
        ))}
      </ol>
      {more > 0 && <p class="muted">And {plural(more, 'more step')}.</p>}
    </div>
  );
}

/** Such as "1 error and 2 warnings". */
export function tally({ checks, work }: Editor): string {
  if (checks.background.failed.value) return 'Not checked';
  const lint = ifOfSize(work.level.value, checks.lint.value);
  if (!lint) return 'Checking…';
  const errors = lint.diagnostics.filter(isError).length;
  const counts = Object.entries({ error: errors, warning: lint.diagnostics.length - errors });
  const fine = lint.beatable === null ? 'Not proved' : 'No problems';
  return listed(counts.flatMap(([noun, count]) => (count ? plural(count, noun) : []))) || fine;
}

export function ProblemsPanel({ editor, playTest }: PlayProps): VNode {
  const { checks, work } = editor;
  const lint = ifOfSize(work.level.value, checks.lint.value);
  if (checks.background.failed.value)
    return (
      <p class="ed-callout">The level could not be checked. Check your connection, then reload the page.</p>
    );
  if (!lint) return <p class="muted">Checking…</p>;
  const { diagnostics, beatable } = lint;
  const failed = diagnostics.some(isError);
  return (
    <div class="stack ed-answer" aria-busy={checks.isBehind.value}>
      <p class="ed-verdict">
        <Icon name={failed ? 'error' : diagnostics.length > 0 || beatable === null ? 'warning' : 'check'} />
        {tally(editor)}
      </p>
      {diagnostics.filter(({ fix }) => fix).length > 1 && <FixButton editor={editor} />}
      {diagnostics.length > 0 && (
        <ul class="ed-problems">
          {diagnostics.map((problem) => (
            <Problem editor={editor} playTest={playTest} problem={problem} />
          ))}
        </ul>
      )}
      {!failed && beatable && <Route {...lint} />}
    </div>
  );
}
