// The ways in which a level arrives: as files, as pasted text, and by a link.
import { customDetails } from '../../game/level/details.ts';
import { FILE_LIMIT_IN_WORDS, MAX_FILE_BYTES } from '../../game/level/limits.ts';
import { parseMap } from '../../game/level/parse.ts';
import { validateSidecar, type Sidecar } from '../../schema/generated/sidecar.js';
import { copyOf, DEFAULT_NAME, levelName, type LevelFile } from '../../tools/edit/level-file.ts';
import { decodeLevel } from '../../tools/edit/share-link.ts';
import { isShareFragment, REMIX_PREFIX } from '../../tools/edit/urls.ts';
import { decodeText } from '../../tools/lint/decode.ts';
import { textDiagnostics } from '../../tools/lint/lint-map.ts';
import { isError } from '../../tools/lint/diagnostic.ts';
import { checkJson } from '../../tools/lint/lint-file.ts';
import type { LevelList, Portal } from '../player/portal.ts';
import type { Editor } from './editor.ts';
import type { Keeper } from './keeper.ts';

/** Runs one of the ways below, and shows why if it fails. */
export async function tryOpening({ notices }: Editor, open: () => Promise<unknown>): Promise<void> {
  try {
    await open();
  } catch (error) {
    notices.warn((error as Error).message);
  }
}

async function openMap(editor: Editor, keeper: Keeper, file: LevelFile): Promise<void> {
  const map = parseMap(file.text, editor.registry);
  if (!map.readable) throw new Error(`“${file.name}” was not opened. ${textDiagnostics(map)[0].message}`);
  // A text field knows only LF, and places in it must match the lint's.
  await keeper.open({ ...file, text: file.text.replace(/\r\n?/g, '\n') });
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`${file.name} was not opened: it is over the limit of ${FILE_LIMIT_IN_WORDS}.`);
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(new Error(`${file.name} could not be read.`)));
  return decodeText(new Uint8Array(bytes)).text;
}

const stemOf = (file: File): string => file.name.replace(/\.[^.]*$/, '');

async function sidecarIn(file: File): Promise<{ sidecar: Sidecar; warning?: string }> {
  const { value, diagnostics } = checkJson(await textOf(file), validateSidecar, 'sidecar');
  const worst = diagnostics.find(isError) ?? diagnostics.at(0);
  const warning = worst && `${file.name}, line ${worst.line}: ${worst.message} ${worst.help}`;
  if (!value || (worst && isError(worst))) throw new Error(`Nothing was opened. ${warning}`);
  // Some other JSON, such as a manifest, would pass for an empty sidecar and wipe the details.
  if (warning && Object.keys(value).every((key) => key === 'version' || key === '$schema'))
    throw new Error(`Nothing was opened, as this is not a level's sidecar. ${warning}`);
  return { sidecar: value, warning };
}

/** A map, a map with its sidecar, or a sidecar alone for the level being edited. */
export async function openFiles(editor: Editor, keeper: Keeper, files: readonly File[]): Promise<void> {
  const [map, secondMap] = files.filter(({ name }) => /\.txt$/i.test(name));
  const [json, secondJson] = files.filter(({ name }) => /\.json$/i.test(name));
  const other = files.find(({ name }) => !/\.(txt|json)$/i.test(name));
  if (other)
    throw new Error(`${other.name} is not a level. Open a .txt map, with its .json sidecar if it has one.`);
  if (secondMap || secondJson)
    throw new Error('Open one level at a time: a .txt map, and its .json if it has one.');
  if (map && json && stemOf(map) !== stemOf(json))
    throw new Error(`${json.name} is not the sidecar of ${map.name}: that would be ${stemOf(map)}.json.`);

  const { sidecar, warning } = json ? await sidecarIn(json) : { sidecar: {}, warning: undefined };
  if (map) await openMap(editor, keeper, copyOf(await textOf(map), customDetails(stemOf(map), sidecar)));
  else if (json) {
    editor.work.describe({ sidecar });
    editor.notices.say(`Took the theme and details from ${json.name}. Undo brings the old ones back.`);
  }
  if (warning) editor.notices.warn(warning);
}

async function fetched(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error('The level to remix could not be fetched. Check your connection.');
  return response;
}

export async function publishedLevels(portal: Portal): Promise<LevelList['levels']> {
  return ((await (await fetched(portal.levelListUrl)).json()) as LevelList).levels;
}

async function publishedLevel(portal: Portal, id: string): Promise<LevelFile> {
  const level = (await publishedLevels(portal)).find((candidate) => candidate.id === id);
  if (!level) throw new Error(`This site has no level “${id}” to remix.`);
  // A name of its own, so that proposing it does not collide with the original.
  const copy = copyOf(await (await fetched(level.mapUrl)).text(), level);
  const { theme, music, tags } = copy.sidecar;
  return { ...copy, name: levelName(`remix_${copy.name}`), sidecar: { theme, music, tags } };
}

export function leadsToLevel(hash: string): boolean {
  return hash.startsWith(REMIX_PREFIX) || isShareFragment(hash);
}

export async function openFragment(editor: Editor, keeper: Keeper, hash: string): Promise<void> {
  if (hash.startsWith(REMIX_PREFIX)) {
    const [id] = new URLSearchParams(hash).values();
    return openMap(editor, keeper, await publishedLevel(editor.portal, id));
  }
  const { text, details } = decodeLevel(hash);
  return openMap(editor, keeper, copyOf(text, details));
}

/** A map's text, or a share link. */
export async function openText(editor: Editor, keeper: Keeper, text: string): Promise<void> {
  const hash = /^\s*https?:[^\s#]*(#\S*)\s*$/.exec(text)?.[1] ?? '';
  if (leadsToLevel(hash)) return openFragment(editor, keeper, hash);
  if (!/[\r\n]/.test(text.trim()))
    throw new Error('That is neither a map, which has several rows, nor a share link.');
  return openMap(editor, keeper, { name: DEFAULT_NAME, text, sidecar: {} });
}
