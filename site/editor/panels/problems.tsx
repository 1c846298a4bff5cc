import type { VNode } from 'preact';
import { capitalised, listed, plural, quoted } from '../../../game/level/words.ts';
import { plainBrush } from '../../../tools/edit/paint.ts';
import { areaAround, pointOf } from '../../../tools/edit/shapes.ts';
import { placeName, problemTally } from '../../../tools/edit/words.ts';
import { isError, type Diagnostic } from '../../../tools/lint/diagnostic.ts';
import { applyFixes, type Repaired } from '../../../tools/lint/fix.ts';
import { cellsAffected, cellsToMend } from '../canvas/overlays.ts';
import { viewport } from '../canvas/viewport.ts';
import { linting } from '../checks/checks.ts';
import type { Lint } from '../checks/checks.worker.ts';
import { showWay } from '../play-test/play-test.tsx';
import { brush, chosenProblem, cursor, focusMap, panel, tool } from '../state/editor.ts';
import { say } from '../state/notices.ts';
import { registry } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { Icon } from '../ui/icons.tsx';
import { Button, listItems } from '../ui/widgets.tsx';

/** Puts the cursor on the cell to mend, with all that the problem affects in view. */
function showOnMap(problem: Diagnostic): void {
  const [level, cells] = [work.level.value, cellsToMend(problem)];
  cursor.value = pointOf(level, cells[0]);
  viewport.showArea(areaAround(level, [...cells, ...cellsAffected(problem), ...(problem.way?.path ?? [])]));
}

/** Leads to where it is mended: the map, the text, or the brush for a tile that is missing. */
function goTo(problem: Diagnostic): void {
  const missing = registry.tiles.find(({ role, on }) => !on && problem.rule === `missing-${role}`);
  if (missing && work.drawable.value) {
    [brush.value, tool.value] = [plainBrush(missing), 'paint'];
    say(`The brush is now the ${missing.name}. Choose its cell on the map.`);
    return focusMap();
  }
  const isOnMap = problem.cells.length > 0;
  if (isOnMap) showOnMap(problem);
  chosenProblem.value = { ...problem };
  if (isOnMap && work.drawable.value) focusMap();
  else panel.value = 'text';
}

/** A fix holds offsets into the text that was linted, and a way holds its cells. */
const isLinted = (text?: string): boolean => text === work.file.value.text;

function takeRepair(linted: string, { text, removed }: Repaired): void {
  if (!isLinted(linted)) return;
  const lines = listed(removed.map((line) => quoted(line.text)));
  work.setText(text);
  focusMap();
  say(lines ? `Fixed. That removed ${lines}, which Undo brings back.` : 'Fixed.');
}

function fixAll({ text }: Lint): void {
  linting.background.run('repair', { ...work.file.value, text }, (repaired) => takeRepair(text, repaired));
}

function meanDeadEnds(): void {
  work.describe({ deadEnds: 'meant' });
  say('Dead ends are meant in this level. You can take that back under Details.');
  focusMap();
}

function Problem({ problem, text }: { problem: Diagnostic; text: string }): VNode {
  const { severity, message, help, rule, fix, way } = problem;
  const cell = cellsToMend(problem).at(0);
  const fixIt = (): void => takeRepair(text, { text: applyFixes(text, [problem]), removed: [] });
  return (
    <li>
      <button type="button" class="ed-problem bare" onClick={() => goTo(problem)}>
        <Icon name={severity} />
        <span>{message}</span>
        <span class="muted">{help}</span>
        <span class="muted">
          {capitalised(severity)}
          {cell !== undefined && ` at ${placeName(work.level.value, cell)}`} · <code>{rule}</code>
        </span>
      </button>
      {(fix || way) && (
        <div class="ed-actions row">
          {fix && <Button onClick={fixIt}>Fix: {fix.title}</Button>}
          {way && <Button onClick={() => isLinted(text) && showWay(way)}>Watch it happen</Button>}
          {way && <Button onClick={meanDeadEnds}>It is meant</Button>}
        </div>
      )}
    </li>
  );
}

function Route({ firstSteps, stepCount }: Lint): VNode {
  if (stepCount === 0) return <p>It can be won. Design shows how.</p>;
  const more = stepCount - firstSteps.length;
  return (
    <div>
      <p>It can be won by going to:</p>
      <ol class="steps muted">{listItems(firstSteps)}</ol>
      {more > 0 && <p class="muted">And {plural(more, 'more step')}.</p>}
    </div>
  );
}

export function tally(): string {
  if (linting.background.failed.value) return 'Not checked';
  const lint = linting.fitting.value;
  if (!lint) return 'Checking…';
  return problemTally(lint.diagnostics) || (lint.beatable === null ? 'Not proved' : 'No problems');
}

export function ProblemsPanel(): VNode {
  const lint = linting.fitting.value;
  if (linting.background.failed.value)
    return (
      <p class="ed-callout">The level could not be checked. Check your connection, then reload the page.</p>
    );
  if (!lint) return <p class="muted">Checking…</p>;
  const { diagnostics, beatable } = lint;
  const failed = diagnostics.some(isError);
  return (
    <div class="stack ed-answer" aria-busy={linting.isBehind.value}>
      <p class="ed-verdict line">
        <Icon name={failed ? 'error' : diagnostics.length > 0 || beatable === null ? 'warning' : 'check'} />
        {tally()}
      </p>
      {diagnostics.filter(({ fix }) => fix).length > 1 && (
        <Button onClick={() => fixAll(lint)}>Fix all that are certain</Button>
      )}
      {diagnostics.length > 0 && (
        <ul class="ed-problems stack tight plain">
          {diagnostics.map((problem) => (
            <Problem problem={problem} text={lint.text} />
          ))}
        </ul>
      )}
      {!failed && beatable && <Route {...lint} />}
    </div>
  );
}
