import { cssColour, mix, rgbOf } from '../../../game/art/bitmap.ts';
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

/** The pages allow no inline style. The selector wins over the tokens' own, wherever the file is linked. */
function stylesOf(accent: string): string {
  return `html:root { --accent: ${accent}; --accent-shade: ${cssColour(mix(rgbOf(accent), 0, 0.4))}; }\n`;
}

/** Adds the logo, the accent and the About page's pictures to the site. */
export function publishBrand({ site = {} }: Config, branding: Branding | undefined, set: FileSet): Brand {
  const urlOf = (image: Image): string => set.addData(`picture.${image.format}`, safeBytesOf(image));
  return {
    language: site.language ?? 'en',
    links: site.links ?? [],
    tabs: tabsOf(site),
    logoUrl: branding?.logo && urlOf(branding.logo),
    accentUrl: site.accent && set.addData('accent.css', stylesOf(site.accent)),
    aboutHtml: branding?.about?.html(urlOf),
  };
}
