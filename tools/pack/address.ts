import { UserError } from '../files/errors.ts';

/** Where a portal is published. */
export interface Address {
  /** Starts and ends with a slash, and is percent-encoded. */
  readonly base: string;
  /** Such as `https://example.org`, if it is known. */
  readonly origin?: string;
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;

function encodedSegment(segment: string): string {
  try {
    // Browsers leave these few as they are typed, and the base must match their address bar.
    return encodeURIComponent(decodeURIComponent(segment)).replace(/%(2B|2C|3A|3D|40)/g, decodeURIComponent);
  } catch {
    throw new UserError(`"${segment}" in the base path has a stray %. Write a percent sign as %25.`);
  }
}

/** `sub`, `/sub` and `./sub/` all mean `/sub/`. */
function basePath(typed: string): string {
  if (/^[a-z]:[\\/]/i.test(typed)) {
    throw new UserError(
      `The base "${typed}" is a folder on a disk, not a path on a site. Git Bash rewrites a leading slash: leave it out.`,
    );
  }
  const segments = typed.split('/').filter((segment) => segment !== '' && segment !== '.');
  const encoded = segments.map(encodedSegment);
  if (/[?#\\]/.test(typed) || encoded.some((segment) => /^\.+$/.test(segment))) {
    throw new UserError(
      `The base "${typed}" must be a plain path such as /my-levels/, with no "..", "?", "#" or "\\".`,
    );
  }
  return `/${encoded.map((segment) => `${segment}/`).join('')}`;
}

function siteAddress(typed: string): Required<Address> {
  const url = URL.parse(HAS_SCHEME.test(typed) ? typed : `https://${typed}`);
  const isWebAddress = url && /^https?:$/.test(url.protocol) && !/^[./]/.test(typed);
  if (!isWebAddress || url.username || url.password || url.search || url.hash) {
    throw new UserError(
      `The site "${typed}" must be a plain web address such as https://example.org/my-levels/.`,
    );
  }
  return { origin: url.origin, base: basePath(url.pathname.replace(/\/index\.html$/, '/')) };
}

/** Flags win over the config. A path in the site's address is the base, unless one is given. */
export function addressFrom(flags: { base?: string; site?: string }, configured?: string): Address {
  const typedBase = flags.base?.trim();
  const typedSite = flags.site?.trim();
  const given = typedBase && HAS_SCHEME.test(typedBase) ? siteAddress(typedBase) : undefined;
  const site = typedSite
    ? siteAddress(typedSite)
    : (given ?? (configured ? siteAddress(configured) : undefined));
  const base = given?.base ?? (typedBase === undefined ? (site?.base ?? '/') : basePath(typedBase));
  if (typedSite && site?.base !== '/' && site?.base !== base) {
    throw new UserError(
      `--site has the path ${site?.base}, but --base is ${base}. Make them agree, or leave out --base.`,
    );
  }
  return { base, origin: site?.origin };
}
