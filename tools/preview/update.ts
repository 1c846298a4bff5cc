// Keeps a level's preview on disk up to date, and does as little as it can where nothing has changed.
import { existsSync, readFileSync } from 'node:fs';
import { contentHash, openCache } from '../files/cache.ts';
import { readBytes } from '../files/tree.ts';
import { writeAtomic } from '../files/write.ts';
import type { LevelEntry } from '../pack/pack.ts';
import type { Art } from './art.ts';
import type { PreviewOptions } from './preview.ts';

/** Ends the note on a level that was drawn with something to tell, such as an error, which must be told again. */
const TOLD = ' told';

/** The cache knows which bytes each preview came out as, so a file that was altered is drawn again. */
export class PreviewFile {
  private readonly outcomes = openCache('preview-hashes');
  private readonly path: string;
  private readonly key: string;
  private readonly present?: string;
  private readonly outcome?: string;

  constructor(
    path: string,
    { pack, file, path: map, details }: LevelEntry,
    art: Art,
    options: PreviewOptions,
  ) {
    const settings = JSON.stringify([pack.config, file, details, { ...options, out: '' }]);
    this.path = path;
    this.key = contentHash(art.hash, readBytes(pack.tree, map) ?? '', settings);
    this.present = existsSync(path) ? contentHash(readFileSync(path)) : undefined;
    this.outcome = this.present && this.outcomes.get(this.key)?.toString();
  }

  /** Whether the file is right, and the map need not even be parsed. */
  get isSettled(): boolean {
    return this.present !== undefined && this.outcome === this.present;
  }

  /** Tells whether the file changed. */
  async update(render: () => Promise<Buffer>, hasMessages: boolean): Promise<boolean> {
    if (this.outcome === `${this.present}${TOLD}`) return false;
    const png = await render();
    const drawn = contentHash(png);
    this.outcomes.set(this.key, hasMessages ? drawn + TOLD : drawn);
    if (drawn !== this.present) writeAtomic(this.path, png);
    return drawn !== this.present;
  }
}
