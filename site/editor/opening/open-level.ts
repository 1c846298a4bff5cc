// The ways in which a level arrives: as files, as pasted text, and by a link.
// Each rejects with a message for the author, and gives false if they chose to keep the open level.
import { customDetails } from '../../../game/level/details.ts';
import { FILE_LIMIT_IN_WORDS, MAX_FILE_BYTES } from '../../../game/level/limits.ts';
import { parseMap } from '../../../game/level/parse.ts';
import { quoted } from '../../../game/level/words.ts';
import { bossNameOf } from '../../../game/mechanics/boss/rules.ts';
import { validateSidecar, type Sidecar } from '../../../schema/generated/sidecar.js';
import {
  copyOf,
  DEFAULT_NAME,
  levelName,
  nameNotice,
  type LevelFile,
} from '../../../tools/edit/level-file.ts';
import { decodeLevel, isShareFragment, REMIX_PREFIX } from '../../../tools/edit/share-link.ts';
import { decodeText, REPLACEMENT_CHARACTER, type Encoding } from '../../../tools/lint/decode.ts';
import { isError } from '../../../tools/lint/diagnostic.ts';
import { checkJson } from '../../../tools/lint/lint-file.ts';
import { textDiagnostics } from '../../../tools/lint/lint-map.ts';
import { fetchLevels } from '../../page.ts';
import { say } from '../state/notices.ts';
import { portal, registry } from '../state/pack.ts';
import { work } from '../state/workspace.ts';
import { openLevel } from '../storage/keep-work.tsx';

const CONVERSIONS: Record<Encoding, string> = {
  'utf-8': '',
  'utf-8-bom': 'began with a byte-order mark, which is left out from now on',
  'utf-16': 'was in UTF-16, and is plain UTF-8 from now on',
};

/** `changes` says how the level differs from what came in. */
function openMap(file: LevelFile, ...changes: string[]): Promise<boolean> {
  const map = parseMap(file.text, registry);
  if (!map.readable) throw new Error(`“${file.name}” was not opened. ${textDiagnostics(map)[0].message}`);
  const news = [`Opened “${file.name}”.`, ...changes].filter(Boolean).join(' ');
  // A text field knows only LF, and places in it must match the lint's.
  return openLevel({ ...file, text: file.text.replace(/\r\n?/g, '\n') }, news);
}

async function read(file: File): Promise<{ text: string; conversion: string }> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`${file.name} was not opened: it is over the limit of ${FILE_LIMIT_IN_WORDS}.`);
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(new Error(`${file.name} could not be read.`)));
  const { text, encoding } = decodeText(new Uint8Array(bytes));
  const change = text.includes(REPLACEMENT_CHARACTER)
    ? `holds bytes that are not UTF-8, which now show as ${REPLACEMENT_CHARACTER}`
    : CONVERSIONS[encoding];
  return { text, conversion: change && `${file.name} ${change}.` };
}

const stemOf = (file: File): string => file.name.replace(/\.[^.]*$/, '');

async function sidecarIn(file: File): Promise<{ sidecar: Sidecar; notes: string[] }> {
  const { text, conversion } = await read(file);
  const { value, diagnostics } = checkJson(text, validateSidecar, 'sidecar');
  const worst = diagnostics.find(isError) ?? diagnostics.at(0);
  const warning = worst && `${file.name}, line ${worst.line}: ${worst.message} ${worst.help}`;
  if (!value || (worst && isError(worst))) throw new Error(`Nothing was opened. ${warning}`);
  // Some other JSON, such as a manifest, would pass for an empty sidecar and wipe the details.
  if (warning && Object.keys(value).every((key) => key === 'version' || key === '$schema'))
    throw new Error(`Nothing was opened, as this is not a level's sidecar. ${warning}`);
  return { sidecar: value, notes: [conversion, warning ?? ''] };
}

/** A map, a map with its sidecar, or a sidecar alone for the level being edited. */
export async function openFiles(files: readonly File[]): Promise<boolean> {
  const [map, secondMap] = files.filter(({ name }) => /\.txt$/i.test(name));
  const [json, secondJson] = files.filter(({ name }) => /\.json$/i.test(name));
  const other = files.find(({ name }) => !/\.(txt|json)$/i.test(name));
  if (other)
    throw new Error(`${other.name} is not a level. Open a .txt map, with its .json sidecar if it has one.`);
  if (secondMap || secondJson)
    throw new Error('Open one level at a time: a .txt map, and its .json if it has one.');
  if (map && json && stemOf(map) !== stemOf(json))
    throw new Error(`${json.name} is not the sidecar of ${map.name}: that would be ${stemOf(map)}.json.`);

  const { sidecar, notes } = json ? await sidecarIn(json) : { sidecar: {}, notes: [] };
  if (map) {
    const { text, conversion } = await read(map);
    const file = copyOf(text, customDetails(stemOf(map), sidecar));
    return openMap(file, conversion, nameNotice(stemOf(map), file), ...notes);
  }
  work.replace({ sidecar });
  say([`Took the theme and details from ${json.name}. Undo brings the old ones back.`, ...notes].join(' '));
  return true;
}

function notFetched(): never {
  throw new Error('The level to remix could not be fetched. Check your connection.');
}

async function publishedLevel(id: string): Promise<LevelFile> {
  const level = (await fetchLevels(portal.levelListUrl).catch(notFetched)).find((other) => other.id === id);
  if (!level) throw new Error(`This site has no level “${id}” to remix.`);
  const response = await fetch(level.mapUrl).catch(notFetched);
  const copy = copyOf(response.ok ? await response.text() : notFetched(), {
    ...level,
    // The list names every boss, also one that its level left to chance.
    boss: level.boss === bossNameOf({ id: level.id }) ? undefined : level.boss,
  });
  const { theme, music, tags, boss, hints, hide, deadEnds } = copy.sidecar;
  // A name of its own, so that proposing it does not collide with the original.
  return {
    ...copy,
    name: levelName(`remix_${copy.name}`),
    sidecar: { theme, music, tags, boss, hints, hide, deadEnds },
  };
}

/** What is made of it must not go out under the first author's name, unless this is that author. */
async function openShared(hash: string): Promise<boolean> {
  const { text, details } = decodeLevel(hash);
  const { author } = details;
  const opened = await openMap(copyOf(text, { ...details, author: '' }));
  if (opened && author) {
    const run = (): void => {
      work.describe({ author });
      say(`The author is ${quoted(author)} again.`);
    };
    say(`This is your copy of a level by ${quoted(author)}, so it names no author yet.`, {
      label: 'That is me',
      run,
    });
  }
  return opened;
}

export function leadsToLevel(hash: string): boolean {
  return hash.startsWith(REMIX_PREFIX) || isShareFragment(hash);
}

export async function openFragment(hash: string): Promise<boolean> {
  if (!hash.startsWith(REMIX_PREFIX)) return openShared(hash);
  const [id] = new URLSearchParams(hash).values();
  return openMap(await publishedLevel(id));
}

/** A map's text, or a share link. */
export async function openText(text: string): Promise<boolean> {
  const hash = /^\s*https?:[^\s#]*(#\S*)\s*$/.exec(text)?.[1] ?? '';
  if (leadsToLevel(hash)) return openFragment(hash);
  if (!/[\r\n]/.test(text.trim()))
    throw new Error('That is neither a map, which has several rows, nor a share link.');
  return openMap({ name: DEFAULT_NAME, text, sidecar: {} });
}
