import type { Cell } from '../../../game/level/level.ts';
import { MOST_REPORTED, placeOf, type ParsedMap } from '../../../game/level/source.ts';
import { wiringOf, type Panel, type Trigger } from '../../../game/level/wiring.ts';
import { firstNamed, listed } from '../../../game/level/words.ts';
import type { Comparison } from './version.ts';

const MOST_GATES_NAMED = 4;

/** Spelled out only if it is among the first few. */
type Sentence = () => string;

function panelsOf(map: ParsedMap, { circuit }: Trigger): readonly Panel[] {
  return wiringOf(map.level).circuits[circuit].panels;
}

function gatesOf(map: ParsedMap, trigger: Trigger, noun = 'gate'): string {
  const panels = panelsOf(map, trigger);
  if (panels.length === 0) return 'nothing';
  const places = firstNamed(panels, MOST_GATES_NAMED, ({ cells }) => placeOf(map, cells[0]));
  return `the ${noun}${panels.length > 1 ? 's' : ''} at ${listed(places)}`;
}

function named(map: ParsedMap, { role, cell }: Trigger): string {
  return `the ${role} at ${placeOf(map, cell)}`;
}

/** The one gate that a trigger opens, if it is just one. */
function soleGate(map: ParsedMap, trigger: Trigger | undefined): Panel | undefined {
  const panels = trigger ? panelsOf(map, trigger) : [];
  return panels.length === 1 ? panels[0] : undefined;
}

/** A gate is still the same gate while it keeps any of its cells, or if it went as its trigger got a new one. */
function successorsOfPanels({ before, after, toNew }: Comparison): Map<Panel, Panel | undefined> {
  const [old, now] = [wiringOf(before.level), wiringOf(after.level)];
  const panelAt = new Map<Cell, Panel>();
  for (const panel of now.panels) for (const cell of panel.cells) panelAt.set(cell, panel);
  const successorOf = ({ cells }: Panel): Panel | undefined =>
    cells.map((cell) => panelAt.get(toNew(cell))).find(Boolean);
  const successors = new Map(old.panels.map((panel) => [panel, successorOf(panel)]));
  const kept = new Set(successors.values());
  for (const trigger of old.triggers) {
    const [was, gate] = [soleGate(before, trigger), soleGate(after, now.triggerAt.get(toNew(trigger.cell)))];
    if (!was || !gate || successors.get(was) || kept.has(gate) || was.cells.length !== gate.cells.length)
      continue;
    successors.set(was, gate);
    kept.add(gate);
  }
  return successors;
}

/** For each old circuit, the new one that opens just the same gates; -1 if there is none. */
function successorsOfCircuits(
  { before, after }: Comparison,
  successors: Map<Panel, Panel | undefined>,
): number[] {
  return wiringOf(before.level).circuits.map(({ panels }) => {
    const now = new Set(panels.map((panel) => successors.get(panel)));
    const [first] = now;
    const isWhole = first && wiringOf(after.level).circuits[first.circuit].panels.length === now.size;
    return isWhole && [...now].every((panel) => panel?.circuit === first.circuit) ? first.circuit : -1;
  });
}

function triggerSentences(comparison: Comparison, sameCircuit: readonly number[]): Sentence[] {
  const { before, after, toNew, toOld } = comparison;
  const [old, now] = [wiringOf(before.level), wiringOf(after.level)];
  const gone = new Set(old.triggers.filter(({ cell }) => !now.triggerAt.has(toNew(cell))));
  const goneByCircuit = new Map([...gone].map((trigger) => [sameCircuit[trigger.circuit], trigger]));
  const sentences: Sentence[] = [];
  for (const trigger of now.triggers) {
    const moved = goneByCircuit.get(trigger.circuit);
    const was = old.triggerAt.get(toOld(trigger.cell));
    if (!was) {
      if (moved && moved.role === trigger.role && gone.delete(moved)) {
        sentences.push(() => `${named(before, moved)} moved to ${placeOf(after, trigger.cell)}`);
      } else sentences.push(() => `${named(after, trigger)} is new, and opens ${gatesOf(after, trigger)}`);
      continue;
    }
    if (was.role !== trigger.role) sentences.push(() => `${named(after, trigger)} was a ${was.role}`);
    const opensNothing = panelsOf(after, trigger).length === 0;
    if (sameCircuit[was.circuit] === trigger.circuit || (opensNothing && panelsOf(before, was).length === 0))
      continue;
    const noun = opensNothing ? 'gate' : 'one';
    sentences.push(
      () =>
        `${named(after, trigger)} now opens ${gatesOf(after, trigger)}; it opened ${gatesOf(before, was, noun)}`,
    );
  }
  return sentences.concat(
    [...gone].map((was) => () => `${named(before, was)} is gone; it opened ${gatesOf(before, was)}`),
  );
}

function gateSentences(
  { before, after, toNew }: Comparison,
  successors: Map<Panel, Panel | undefined>,
): Sentence[] {
  const kept = new Set(successors.values());
  const added = wiringOf(after.level).panels.filter((panel) => !kept.has(panel));
  return [...successors]
    .flatMap(([was, now]): Sentence[] => {
      const gate = (): string => `the gate at ${placeOf(before, was.cells[0])}`;
      if (!now) return [() => `${gate()} is gone`];
      const isInPlace =
        was.cells.length === now.cells.length &&
        was.cells.every((cell, index) => toNew(cell) === now.cells[index]);
      if (isInPlace) return [];
      const isMoved = was.cells.length === now.cells.length && toNew(was.cells[0]) !== now.cells[0];
      return [
        () => (isMoved ? `${gate()} moved to ${placeOf(after, now.cells[0])}` : `${gate()} changed shape`),
      ];
    })
    .concat(
      added.map(
        ({ cells }) =>
          () =>
            `the gate at ${placeOf(after, cells[0])} is new`,
      ),
    );
}

export function wiringChanges(comparison: Comparison): string[] {
  const successors = successorsOfPanels(comparison);
  const sentences = triggerSentences(comparison, successorsOfCircuits(comparison, successors)).concat(
    gateSentences(comparison, successors),
  );
  const told = sentences.slice(0, MOST_REPORTED).map((sentence) => sentence());
  return sentences.length > told.length
    ? [...told, `and ${sentences.length - told.length} more changes of wiring`]
    : told;
}
