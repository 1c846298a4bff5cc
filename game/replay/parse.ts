import type { ErrorObject } from 'ajv';
import { validateReplay } from '../../schema/generated/replay.js';
import { FILE_LIMIT_IN_WORDS, MAX_FILE_BYTES } from '../level/limits.ts';
import { MAX_REPLAY_TICKS, REPLAY_VERSION, ticksOfInput, type Replay } from './replay.ts';

/** Its message is fit to show to a person, and holds no text from the file. */
export class ReplayError extends Error {}

export const REPLAY_TOO_LARGE = `The replay is too large: the limit is ${FILE_LIMIT_IN_WORDS}.`;
const TOO_LONG = `The replay is too long: the limit is ${MAX_REPLAY_TICKS} ticks, which is one hour.`;

function damaged(reason: string): ReplayError {
  return new ReplayError(`The replay is damaged: ${reason}.`);
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw damaged('the file is empty');
  try {
    return JSON.parse(text.trim());
  } catch {
    throw damaged('it is not valid JSON, and may have been cut short');
  }
}

function errorFrom({ keyword, instancePath, message, params }: ErrorObject): ReplayError {
  if (keyword === 'maximum' && params.limit === MAX_REPLAY_TICKS) return new ReplayError(TOO_LONG);
  if (keyword === 'additionalProperties') return damaged('it has a field that replays do not have');
  const place = instancePath === '' ? 'it' : `"${instancePath.slice(1)}"`;
  if (keyword === 'enum') return damaged(`${place} must be one of ${params.allowedValues.join(', ')}`);
  return damaged(`${place} ${message}`);
}

/** The validator lists every fault, which for a long list of wrong items would take far more memory than the file. */
function checkListLengths({ inputs, checkpoints }: Record<string, unknown>): void {
  for (const list of [inputs, checkpoints]) {
    if (Array.isArray(list) && list.length > MAX_REPLAY_TICKS) throw new ReplayError(TOO_LONG);
  }
}

/** Checks parsed JSON. Throws only `ReplayError`. */
export function toReplay(data: unknown): Replay {
  const fields: Record<string, unknown> = Object(data);
  if (typeof fields.version === 'number' && fields.version > REPLAY_VERSION) {
    throw new ReplayError(
      `The replay has format version ${fields.version}, from a newer wayout. This one reads version ${REPLAY_VERSION}.`,
    );
  }
  if (!('inputs' in fields || 'checkpoints' in fields)) throw new ReplayError('This is not a replay.');
  checkListLengths(fields);
  if (!validateReplay(data)) throw errorFrom(validateReplay.errors![0]);
  const replay = data as unknown as Replay;
  if (ticksOfInput(replay) > MAX_REPLAY_TICKS) throw new ReplayError(TOO_LONG);
  if (replay.checkpoints.some(([tick], index, all) => index > 0 && tick <= all[index - 1][0]))
    throw damaged('its checkpoints are out of order');
  return replay;
}

/** Reads the text of a replay file. Throws only `ReplayError`. */
export function parseReplay(text: string): Replay {
  if (text.length > MAX_FILE_BYTES) throw new ReplayError(REPLAY_TOO_LARGE);
  return toReplay(parseJson(text));
}
