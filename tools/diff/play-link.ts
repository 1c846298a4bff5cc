import { LinkError } from '../edit/fragment.ts';
import { encodeLevel } from '../edit/share-link.ts';
import { playUrl } from '../edit/share-link.ts';
import { NO_CELL } from '../../game/level/level.ts';
import type { Version } from './core/version.ts';
import type { Pack } from '../pack/pack.ts';
import { addressFrom } from '../pack/address.ts';
import { identityOf } from '../publish/site/identity.ts';

/** Where GitHub Pages serves a repository. */
function pagesUrl(repositoryUrl: string): string {
  const [owner, name] = repositoryUrl.split('/').slice(-2);
  const host = `${owner}.github.io`.toLowerCase();
  return `https://${host}/${name.toLowerCase() === host ? '' : name}`;
}

/** The address of the pack's portal, ending in a slash: as given, as configured, or its repository's Pages site. */
export function portalUrl(pack: Pack, site?: string): string | undefined {
  const { repository } = identityOf(pack);
  const { origin, base } = addressFrom(
    { site },
    pack.config.site?.url ?? (repository && pagesUrl(repository.url)),
  );
  return origin && origin + base;
}

/** A link that carries the level, so that it can be played before it is published. */
export function playLink(portal: string, { text, details, map }: Version): string | undefined {
  if (!map.readable || map.level.start === NO_CELL) return undefined;
  try {
    return playUrl(portal, encodeLevel({ text, details }));
  } catch (error) {
    if (error instanceof LinkError) return undefined;
    throw error;
  }
}
