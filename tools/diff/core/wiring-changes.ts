// What has become of each trigger and gate, and which of them a win needs.
import { SINGLETON_ROLES, tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import { inOwnWords, ownName } from '../../../game/level/own-words.ts';
import { MOST_REPORTED, placeOf, type ParsedMap } from '../../../game/level/source.ts';
import type { Role } from '../../../game/level/tile.ts';
import { wiringOf, type Panel, type Trigger } from '../../../game/level/wiring.ts';
import { firstNamed, listed } from '../../../game/level/words.ts';
import { requiredOf } from '../../../game/proof/required.ts';
import type { Comparison } from './align.ts';

const MOST_GATES_NAMED = 4;

/** Spelled out only if it is among the first few. */
type Sentence = () => string;

/** A role as the map's own tiles call it. */
function nameOfRole({ level }: ParsedMap, role: Role): string {
  return ownName(level.registry, role) ?? role;
}

function panelsOf(map: ParsedMap, trigger?: Trigger): readonly Panel[] {
  return trigger ? wiringOf(map.level).circuits[trigger.circuit].panels : [];
}

function triggerName(map: ParsedMap, { role, cell }: Trigger): string {
  return `the ${nameOfRole(map, role)} at ${placeOf(map, cell)}`;
}

function gateName(map: ParsedMap, { cells }: Panel): string {
  return `the ${nameOfRole(map, 'gate')} at ${placeOf(map, cells[0])}`;
}

function gatesOf(map: ParsedMap, trigger: Trigger, noun = nameOfRole(map, 'gate')): string {
  const places = firstNamed(panelsOf(map, trigger), MOST_GATES_NAMED, ({ cells }) => placeOf(map, cells[0]));
  return places.length === 0 ? 'nothing' : `the ${noun}${places.length > 1 ? 's' : ''} at ${listed(places)}`;
}

/** Gives a function that finds the one of these gates on which a gate of the other map lies. */
function twinFinder(
  panels: readonly Panel[],
  toHere: (cell: Cell) => Cell,
): (other: Panel) => Panel | undefined {
  const panelAt = new Map<Cell, Panel>();
  for (const panel of panels) for (const cell of panel.cells) panelAt.set(cell, panel);
  return ({ cells }) => cells.map((cell) => panelAt.get(toHere(cell))).find(Boolean);
}

type Successors = Map<Panel, Panel | undefined>;

/** A gate is still the same gate while it keeps any of its cells, or if it went as its trigger got a new one. */
function successorsOf({ before, after, toNew }: Comparison): Successors {
  const [old, now] = [wiringOf(before.level), wiringOf(after.level)];
  const twinOf = twinFinder(now.panels, toNew);
  const successors = new Map(old.panels.map((panel) => [panel, twinOf(panel)]));
  const kept = new Set(successors.values());
  for (const trigger of old.triggers) {
    const gates = [panelsOf(before, trigger), panelsOf(after, now.triggerAt.get(toNew(trigger.cell)))];
    if (gates.some(({ length }) => length !== 1)) continue;
    const [[was], [gate]] = gates;
    if (successors.get(was) || kept.has(gate) || was.cells.length !== gate.cells.length) continue;
    successors.set(was, gate);
    kept.add(gate);
  }
  return successors;
}

function* triggerSentences(
  { before, after, toNew, toOld }: Comparison,
  successors: Successors,
): Generator<Sentence> {
  const [old, now] = [wiringOf(before.level), wiringOf(after.level)];
  /** For each old circuit, the new one that opens just the same gates; -1 if there is none. */
  const sameCircuit = old.circuits.map(({ panels }) => {
    const gates = [...new Set(panels.map((panel) => successors.get(panel)))];
    const circuit = gates[0]?.circuit ?? -1;
    const isWhole = now.circuits[circuit]?.panels.length === gates.length;
    return isWhole && gates.every((gate) => gate?.circuit === circuit) ? circuit : -1;
  });
  const gone = new Set(old.triggers.filter(({ cell }) => !now.triggerAt.has(toNew(cell))));
  const goneByCircuit = new Map([...gone].map((trigger) => [sameCircuit[trigger.circuit], trigger]));
  for (const trigger of now.triggers) {
    const [was, moved] = [old.triggerAt.get(toOld(trigger.cell)), goneByCircuit.get(trigger.circuit)];
    const name = (): string => triggerName(after, trigger);
    if (!was) {
      if (moved?.role === trigger.role && gone.delete(moved))
        yield () => `${triggerName(before, moved)} moved to ${placeOf(after, trigger.cell)}`;
      else yield () => `${name()} is new, and opens ${gatesOf(after, trigger)}`;
      continue;
    }
    if (was.role !== trigger.role)
      yield () => `${name()} was ${inOwnWords(`a ${was.role}`, before.level.registry)}`;
    const opensNothing = panelsOf(after, trigger).length === 0;
    if (sameCircuit[was.circuit] === trigger.circuit || (opensNothing && panelsOf(before, was).length === 0))
      continue;
    const noun = opensNothing ? undefined : 'one';
    yield () => `${name()} now opens ${gatesOf(after, trigger)}; it opened ${gatesOf(before, was, noun)}`;
  }
  for (const was of gone)
    yield () => `${triggerName(before, was)} is gone; it opened ${gatesOf(before, was)}`;
}

function* gateSentences({ before, after, toNew }: Comparison, successors: Successors): Generator<Sentence> {
  for (const [was, now] of successors) {
    const isSameSize = was.cells.length === now?.cells.length;
    if (!now) yield () => `${gateName(before, was)} is gone`;
    else if (isSameSize && toNew(was.cells[0]) !== now.cells[0])
      yield () => `${gateName(before, was)} moved to ${placeOf(after, now.cells[0])}`;
    else if (!isSameSize || was.cells.some((cell, index) => toNew(cell) !== now.cells[index]))
      yield () => `${gateName(before, was)} changed shape`;
  }
  const kept = new Set(successors.values());
  for (const gate of wiringOf(after.level).panels)
    if (!kept.has(gate)) yield () => `${gateName(after, gate)} is new`;
}

/** The gates that one side requires and the other has but does not, each with the other's and a trigger that only the first needs. */
function onlyRequiredIn(
  level: Level,
  other: Level,
  toOther: (cell: Cell) => Cell,
): { gate: Panel; twin: Panel; trigger: string }[] {
  const [needs, otherNeeds] = [requiredOf(level), requiredOf(other)];
  if (!needs || !otherNeeds) return [];
  const stillNeeded = new Set(otherNeeds.gates);
  const stillWired = new Set([...otherNeeds.triggers, ...otherNeeds.gates].map(({ circuit }) => circuit));
  const optional = wiringOf(other).panels.filter((panel) => !stillNeeded.has(panel));
  const twinOf = twinFinder(optional, toOther);
  return needs.gates.flatMap((gate) => {
    const twin = twinOf(gate);
    if (!twin) return [];
    const { triggers } = wiringOf(level).circuits[gate.circuit];
    const trigger = triggers.length > 1 ? 'triggers are' : `${tileAt(level, triggers[0].cell).name} is`;
    return { gate, twin, trigger: stillWired.has(twin.circuit) ? '' : trigger };
  });
}

/** Says which gates no longer have to open, and which now do. */
function needChanges({ before, after, toNew, toOld }: Comparison): string[] {
  // If what the hero is after has moved, it is not that there is a way round.
  const isSameTask = SINGLETON_ROLES.every((role) => toNew(before.level[role]) === after.level[role]);
  const freed = onlyRequiredIn(before.level, after.level, toNew).map(
    ({ twin, trigger }) =>
      `${gateName(after, twin)} ${isSameTask ? 'can now be walked round' : 'no longer has to open'}${trigger && `; its ${trigger} no longer needed`}`,
  );
  const needed = onlyRequiredIn(after.level, before.level, toOld).map(
    ({ gate, trigger }) =>
      `${gateName(after, gate)} ${isSameTask ? 'can no longer be walked round' : 'now has to open'}${trigger && `; its ${trigger} now needed`}`,
  );
  return [...freed, ...needed].slice(0, MOST_REPORTED);
}

export function wiringChanges(comparison: Comparison): string[] {
  const successors = successorsOf(comparison);
  const sentences = [...triggerSentences(comparison, successors), ...gateSentences(comparison, successors)];
  const told = firstNamed(sentences, MOST_REPORTED, (sentence) => sentence());
  if (sentences.length > MOST_REPORTED) told.push(`and ${told.pop()} changes of wiring`);
  return [...needChanges(comparison), ...told];
}
