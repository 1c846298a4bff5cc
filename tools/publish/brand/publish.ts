import type { Config } from '../../../schema/generated/config.js';
import { tabsOf, type Brand } from '../catalog.ts';
import type { FileSet } from '../files.ts';
import { safeBytesOf, type Image } from './image.ts';

export interface About {
  /** `urlOf` publishes a picture. */
  html(urlOf: (image: Image) => string): string;
}

/** The files that the config's `site` names. What cannot be used is left out, so that `dev` can show the rest. */
export interface Branding {
  readonly logo?: Image;
  readonly icon?: Image;
  readonly about?: About;
  /** Every file that was asked for, there or not. */
  readonly files: readonly string[];
}

/** Adds the logo, the accent and the About page's pictures to the site. */
export function publishBrand({ site = {} }: Config, branding: Branding | undefined, set: FileSet): Brand {
  const add = (name: string, content: Buffer | string): string => set.add('data', { [name]: content })(name);
  const urlOf = (image: Image): string => add(`picture.${image.format}`, safeBytesOf(image));
  return {
    language: site.language ?? 'en',
    links: site.links ?? [],
    tabs: tabsOf(site),
    logoUrl: branding?.logo && urlOf(branding.logo),
    // The pages allow no inline style. The selector wins over the tokens' own, wherever the file is linked.
    accentUrl: site.accent && add('accent.css', `html:root { --accent: ${site.accent}; }\n`),
    aboutHtml: branding?.about?.html(urlOf),
  };
}
