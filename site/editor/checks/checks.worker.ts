// What is too slow for the page's own thread. A job takes and gives plain data, so that it can cross to a worker.
import type { Size } from '../../../game/art/bitmap.ts';
import { createLevel, type Area, type Grid, type Level } from '../../../game/level/level.ts';
import { createRegistry, type Registry, type RegistryData } from '../../../game/level/registry.ts';
import { isPuzzle } from '../../../game/level/rules.ts';
import { SOLID, wiringOf } from '../../../game/level/wiring.ts';
import { capitalised } from '../../../game/level/words.ts';
import { arenaOf } from '../../../game/mechanics/boss/rules.ts';
import { prove } from '../../../game/proof/proof.ts';
import { consequencesOf } from '../../../tools/edit/consequences.ts';
import { fileDetails, type LevelFile } from '../../../tools/edit/level-file.ts';
import { sameCells } from '../../../tools/edit/paint.ts';
import { droppedCells, resize, type Resize } from '../../../tools/edit/resize.ts';
import { thingAt, tileTally } from '../../../tools/edit/words.ts';
import type { Diagnostic } from '../../../tools/lint/diagnostic.ts';
import { repairMap, type Repaired } from '../../../tools/lint/fix.ts';
import { lintMap, type LintOptions } from '../../../tools/lint/lint-map.ts';
import { optionsForDraft, type SiteRules } from '../../../tools/lint/rule-book.ts';
import { design } from '../design/job.ts';

export interface Settings {
  readonly registry: RegistryData;
  readonly rules?: SiteRules;
}

/** The other side has the registry already. */
export type Cells = Omit<Grid, 'registry'>;

export interface Lint {
  readonly text: string;
  /** The size of the map that was read, by which its cells are numbered. */
  readonly size: Size;
  readonly diagnostics: readonly Diagnostic[];
  /** Null where the search ran out of budget. */
  readonly beatable: boolean | null;
  readonly firstSteps: readonly string[];
  readonly stepCount: number;
  /** For each cell, 1 if the hero can get to it, -1 if not, and 0 if nobody could stand there. */
  readonly reach: Int8Array;
  readonly arena: Area | null;
}

export interface Forecast {
  readonly dropped: string;
  readonly consequences: readonly string[];
}

const MOST_STEPS_NAMED = 12;

/** As the requests give them. */
let registry: Registry;
let rules: SiteRules | undefined;

let latest: Level | undefined;

/** An edit starts from the map that the last one left, whose proof is then known already. */
function levelOf(cells: Cells): Level {
  const grid = { ...cells, registry };
  return (latest = latest && sameCells(latest, grid) ? latest : createLevel(grid));
}

function lintOptions(file: LevelFile): LintOptions {
  return { ...optionsForDraft(rules, file.name, fileDetails(file)), registry };
}

function lint(file: LevelFile): Lint {
  const { map, diagnostics } = lintMap(file.text, lintOptions(file));
  const { level } = map;
  const [{ beatable, reached }, { locks }] = [prove(level), wiringOf(level)];
  // The best way through a puzzle takes far longer to find than its verdict, and is left to Design.
  const steps = isPuzzle(level) ? [] : prove(level).steps;
  return {
    text: file.text,
    size: { width: level.width, height: level.height },
    diagnostics,
    beatable,
    firstSteps: steps.slice(0, MOST_STEPS_NAMED).map(({ cell }) => capitalised(thingAt(level, cell))),
    stepCount: steps.length,
    reach: new Int8Array(locks.length).map((_, cell) => (reached[cell] ? 1 : locks[cell] === SOLID ? 0 : -1)),
    arena: arenaOf(level) ?? null,
  };
}

/** `movedTo` holds, for each cell of the old map, where it went. */
function compare({
  before,
  after,
  movedTo,
}: {
  before: Cells;
  after: Cells;
  movedTo?: Int32Array;
}): string[] {
  return consequencesOf(levelOf(before), {
    level: levelOf(after),
    movedTo: movedTo && ((cell) => movedTo[cell]),
  });
}

function forecast({ cells, change }: { cells: Cells; change: Resize }): Forecast {
  const level = levelOf(cells);
  const edit = resize(level, change);
  return {
    dropped: tileTally(level, droppedCells(level, change, edit)),
    consequences: consequencesOf(level, edit, { namesGone: false }),
  };
}

function repair(file: LevelFile): Repaired {
  return repairMap(file.text, lintOptions(file));
}

const JOBS = { lint, compare, forecast, repair, design: (file: LevelFile) => design(file, registry) };

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
  readonly settings: Settings;
}

addEventListener('message', ({ data: { name, input, settings } }: MessageEvent<JobRequest>) => {
  registry ??= createRegistry(settings.registry);
  rules = settings.rules;
  postMessage(JOBS[name](input as never));
});

// Each later message answers a request.
postMessage('ready');
