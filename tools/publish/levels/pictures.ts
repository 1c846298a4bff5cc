import { deserialize, serialize } from 'node:v8';
import type { LevelDetails } from '../../../game/level/details.ts';
import type { Level } from '../../../game/level/level.ts';
import type { Art } from '../../preview/art.ts';
import type { Mark } from '../../preview/bands.ts';
import { renderCard } from '../../preview/card.ts';
import { fitted, previewKey, renderPreviewBeforeFitting } from '../../preview/preview.ts';
import { toJpeg } from '../../preview/raster.ts';
import { contentHash, openCache } from '../../files/cache.ts';
import { THUMBNAIL_SIZE } from '../catalog.ts';
import { hashOf, type Content, type StoredFile } from '../files.ts';
import { wiringOverlay } from './wiring-overlay.ts';

type PictureName = 'preview.png' | 'thumbnail.jpg' | 'card.jpg' | 'wiring.svg';
type Drawn = Record<PictureName, Content>;

export type LevelPictures = Record<PictureName, StoredFile>;

interface Subject {
  readonly art: Art;
  /** A level is read anew when it is needed, as all that has been worked out about one lives as long as it does. */
  readonly read: () => Level;
  readonly details: LevelDetails;
  readonly marks: readonly Mark[];
}

function captionOf({ title, author, tagline }: LevelDetails): Parameters<typeof renderCard>[1] {
  return { title, subtitle: author ? `by ${author}` : tagline };
}

async function draw({ art, read, details, marks }: Subject): Promise<Drawn> {
  const scene = { atlas: art.atlas, level: read(), details };
  return {
    'preview.png': await renderPreviewBeforeFitting(scene, marks),
    'thumbnail.jpg': await toJpeg(await fitted(scene, THUMBNAIL_SIZE, { marks })),
    'card.jpg': await renderCard(scene, captionOf(details)),
    'wiring.svg': wiringOverlay(scene.level),
  };
}

async function drawCached(key: string, subject: Subject): Promise<Drawn> {
  const cache = openCache('level-pictures');
  const stored = cache.get(key);
  if (stored) return deserialize(stored) as Drawn;
  const drawn = await draw(subject);
  cache.set(key, serialize(drawn));
  return drawn;
}

/** A level's pictures are asked for one after another. */
let latest: { key: string; drawn: Promise<Drawn> } | undefined;

function drawnOnce(key: string, subject: Subject): Promise<Drawn> {
  if (latest?.key !== key) latest = { key, drawn: drawCached(key, subject) };
  return latest.drawn;
}

/** They wait in the cache, not in memory, and are drawn again should it lose them. */
export async function picturesOf(subject: Subject): Promise<LevelPictures> {
  const { art, read, details, marks } = subject;
  const key = contentHash(
    previewKey(art, read(), details, { marks }),
    JSON.stringify(captionOf(details)),
    process.versions.v8,
  );
  const stored = (name: PictureName, hash: string): [PictureName, StoredFile] => [
    name,
    { hash, read: async () => (await drawnOnce(key, subject))[name] },
  ];
  const drawn = Object.entries(await drawnOnce(key, subject)) as [PictureName, Content][];
  return Object.fromEntries(drawn.map(([name, content]) => stored(name, hashOf(content)))) as LevelPictures;
}
