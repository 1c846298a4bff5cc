// What the build tells the service worker. The worker imports this too, so it uses nothing of Node.
import type { PublicLevel } from './catalog.ts';

export interface OfflineBuild {
  readonly id: string;
  readonly base: string;
  readonly levelListUrl: string;
  /** Every URL that is fetched at the first visit. */
  readonly core: readonly string[];
}

/** Whether the URL holds a hash of the file, which therefore never changes. */
export function isNamedByContent(url: string, base: string): boolean {
  return /^(assets|(data|levels\/[^/]+)\/[0-9a-f]{16})\//.test(url.slice(base.length));
}

/** What a level needs besides its page. */
export function filesForOffline(level: PublicLevel): string[] {
  const { mapUrl, previewUrl, thumbnailUrl, wiringUrl, solutionUrl } = level;
  return [mapUrl, previewUrl, thumbnailUrl, wiringUrl, ...(solutionUrl ? [solutionUrl] : [])];
}
