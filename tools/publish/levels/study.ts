// All that a site tells of a level but its painted pictures. It all follows from the proof, and takes about as long
// as the painting, so it is worked out on a thread of its own, which runs this same file.
import { on } from 'node:events';
import { join } from 'node:path';
import { parentPort, Worker, workerData, type MessagePort } from 'node:worker_threads';
import type { Action } from '../../../game/host/input/keys.ts';
import type { LevelDetails } from '../../../game/level/details.ts';
import { cellsWithRole, NO_CELL, type Cell, type Level } from '../../../game/level/level.ts';
import { parseMap } from '../../../game/level/parse.ts';
import { createRegistry, ROLES, type RegistryData, type Role } from '../../../game/level/registry.ts';
import { isDesktopMap } from '../../../game/level/rules.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { bossNameOf } from '../../../game/mechanics/boss/rules.ts';
import { liveGuide } from '../../../game/modules/dungeon/demands.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { levelHash } from '../../../game/replay/hash.ts';
import { writeReplay } from '../../../game/replay/replay.ts';
import { graphSvg } from '../../analyze/core/graph.ts';
import { packageRoot } from '../../files/package.ts';
import { coordinatesOf, type Coordinates } from '../../lint/facts.ts';
import type { Assessment } from '../../solve/verdict.ts';
import { verifyLevel, type VerifyOptions } from '../../solve/verify-level.ts';
import type { LevelFacts, PublicLevel } from '../catalog.ts';
import { cached } from '../files.ts';
import { MOST_STEPS_LISTED, wiringOverlay } from './wiring-overlay.ts';

const THREAD = 'study-thread';

interface Subject {
  readonly text: string;
  readonly registry: RegistryData;
  readonly details: LevelDetails;
}

export interface Study {
  readonly facts: LevelFacts;
  readonly diagrams: Record<'wiring.svg' | 'graph.svg', string>;
  readonly assessment: Pick<Assessment, 'verdict' | 'author'>;
  readonly rating: Pick<
    PublicLevel,
    'parTicks' | 'parMoves' | 'parPushes' | 'difficulty' | 'difficultyScore'
  >;
  /** The winning run as its file's text, which is far cheaper to pass between threads and to keep. */
  readonly solution?: string;
}

export type Ask = (subject: Subject, options: VerifyOptions) => Promise<Study>;

function factsOf(level: Level, details: LevelDetails): LevelFacts {
  const { panels, triggerAt, circuits } = wiringOf(level);
  const { steps } = solutionOf(level);
  const count = (role: Role): number => (role === 'gate' ? panels : cellsWithRole(level, role)).length;
  const gateOf = (cell: Cell): Coordinates | undefined => {
    const trigger = triggerAt.get(cell);
    return trigger && coordinatesOf(level, circuits[trigger.circuit].panels[0].cells[0]);
  };
  return {
    width: level.width,
    height: level.height,
    hash: levelHash(level),
    boss: level.boss === NO_CELL ? undefined : bossNameOf(details),
    hasKey: level.key !== NO_CELL,
    desktop: level.registry.desktop ? isDesktopMap(level) : undefined,
    actions: Object.keys(liveGuide(level).actions).filter((action): action is Action => action !== 'move'),
    counts: Object.fromEntries(
      (Object.keys(ROLES) as Role[]).map((role) => [role, count(role)]),
    ) as LevelFacts['counts'],
    steps: steps
      .slice(0, MOST_STEPS_LISTED)
      .map(({ kind, cell }) => ({ kind, at: coordinatesOf(level, cell), opens: gateOf(cell) })),
    stepCount: steps.length,
  };
}

async function study(subject: Subject, options: VerifyOptions): Promise<Study> {
  const { text, registry, details } = subject;
  const { level } = parseMap(text, createRegistry(registry));
  const { verdict, author, solution, parTicks, parMoves, parPushes, difficulty } = verifyLevel(
    level,
    options,
  );
  const described = await cached('level-facts', JSON.stringify(subject), () => ({
    facts: factsOf(level, details),
    diagrams: { 'wiring.svg': wiringOverlay(level), 'graph.svg': graphSvg(level, details.title) },
  }));
  const rating = {
    parTicks,
    parMoves,
    parPushes,
    difficulty: difficulty?.name,
    difficultyScore: difficulty?.score,
  };
  return {
    ...described,
    rating,
    assessment: { verdict, author },
    solution: solution && writeReplay(solution),
  };
}

/** The thread lasts until `work` is done. It answers in the order that it is asked. */
export async function withStudyThread<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
  const thread = new Worker(join(packageRoot(), `dist/cli/${THREAD}.mjs`), { workerData: THREAD });
  const answers = on(thread, 'message') as AsyncIterator<[Study], [Study]>;
  try {
    return await work(async (...question) => {
      thread.postMessage(question);
      return (await answers.next()).value[0];
    });
  } finally {
    await thread.terminate();
  }
}

async function answerInOrder(port: MessagePort): Promise<void> {
  for await (const [question] of on(port, 'message'))
    port.postMessage(await study(...(question as Parameters<Ask>)));
}

if (workerData === THREAD) void answerInOrder(parentPort!);
