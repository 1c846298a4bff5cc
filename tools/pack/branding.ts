// Reads the files that the config's `site` names, and finds all in that block that `build` would refuse.
import { dirname } from 'node:path';
import { quoted } from '../../game/level/words.ts';
import type { Config } from '../../schema/generated/config.js';
import { reasonOf } from '../files/errors.ts';
import type { FileTree } from '../files/tree.ts';
import type { FileFacts, ListedPath } from '../lint/file-facts.ts';
import type { Locate } from '../lint/json-syntax.ts';
import { addressFrom } from './address.ts';
import { readAbout } from '../publish/brand/about.ts';
import { faultOfAccent } from '../publish/brand/accent.ts';
import { readImage, type Image } from '../publish/brand/image.ts';
import type { Branding } from '../publish/brand/publish.ts';
import { tabsOf } from '../publish/catalog.ts';
import type { PackFile } from './file.ts';
import { pathResolver, placeOfPath } from './find-file.ts';

type Site = NonNullable<Config['site']>;
type Refusal = NonNullable<FileFacts['refused']>[number];

interface LoadedBranding {
  readonly branding: Branding;
  readonly aboutFile?: PackFile;
  /** What is to be reported in the config. */
  readonly paths: readonly ListedPath[];
  readonly refused: readonly Refusal[];
}

/** A build decodes the icon, and only these are checked so well that it surely can. */
const ICON_FORMATS = ['png', 'svg'];

function refusedValues({ url, accent, language }: Site): Refusal[] {
  const refused: Refusal[] = [];
  try {
    addressFrom({}, url);
  } catch (error) {
    const help = "Give the address of the site's first page.";
    refused.push({ at: ['site', 'url'], message: reasonOf(error), help });
  }
  try {
    Intl.getCanonicalLocales(language);
  } catch {
    const message = `${quoted(language!)} is not a language tag.`;
    refused.push({ at: ['site', 'language'], message, help: 'Write one such as "de" or "pt-BR".' });
  }
  const fault = accent && faultOfAccent(accent);
  return fault ? [...refused, { at: ['site', 'accent'], ...fault }] : refused;
}

/** `project` is the config's folder, and `locate` finds a value in the config. */
export function readBranding(tree: FileTree, project: string, site: Site, locate: Locate): LoadedBranding {
  const [paths, files, refused] = [[] as ListedPath[], [] as string[], refusedValues(site)];
  const find = (key: 'logo' | 'icon' | 'about'): string | undefined => {
    if (site[key] === undefined) return undefined;
    const found = pathResolver(tree, project)(site[key]);
    paths.push({ ...found, locate: () => locate(['site', key]) });
    files.push(...placeOfPath(project, found));
    return found.path;
  };
  const imageAt = (key: 'logo' | 'icon', formats?: string[]): Image | undefined => {
    const path = find(key);
    const image = path === undefined ? undefined : readImage(tree, path, site[key]!, formats);
    if (!image || 'bytes' in image) return image;
    refused.push({ at: ['site', key], ...image });
    return undefined;
  };
  const [logo, icon, aboutPath] = [imageAt('logo'), imageAt('icon', ICON_FORMATS), find('about')];
  const read =
    aboutPath === undefined
      ? undefined
      : readAbout(tree, aboutPath, pathResolver(tree, project, dirname(aboutPath)), tabsOf(site));
  const branding = { logo, icon, about: read?.about, files: [...files, ...(read?.files ?? [])] };
  return { branding, aboutFile: read?.file, paths, refused };
}
