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

async function draw({ art, details, marks }: Subject, level: Level): Promise<Drawn> {
  const scene = { atlas: art.atlas, level, details };
  return {
    'preview.png': await renderPreviewBeforeFitting(scene, marks),
    'thumbnail.jpg': await toJpeg(await fitted(scene, THUMBNAIL_SIZE, { marks })),
    'card.jpg': await renderCard(scene, captionOf(details)),
    'wiring.svg': wiringOverlay(scene.level),
  };
}

async function drawCached(key: string, subject: Subject, level?: Level): Promise<Drawn> {
  const cache = openCache('level-pictures');
  const stored = cache.get(key);
  if (stored) return deserialize(stored) as Drawn;
  const drawn = await draw(subject, level ?? subject.read());
  cache.set(key, serialize(drawn));
  return drawn;
}

/** A level's pictures are asked for one after another. */
let latest: { key: string; drawn: Promise<Drawn> } | undefined;

function drawnOnce(key: string, subject: Subject, level?: Level): Promise<Drawn> {
  if (latest?.key !== key) latest = { key, drawn: drawCached(key, subject, level) };
  return latest.drawn;
}

/** They wait in the cache, not in memory, and are drawn again should it lose them. */
export async function picturesOf(subject: Subject, level = subject.read()): Promise<LevelPictures> {
  const { art, details, marks } = subject;
  const key = contentHash(
    previewKey(art, level, details, { marks }),
    JSON.stringify(captionOf(details)),
    process.versions.v8,
  );
  const stored = (name: PictureName, hash: string): [PictureName, StoredFile] => [
    name,
    { hash, read: async () => (await drawnOnce(key, subject))[name] },
  ];
  const drawn = Object.entries(await drawnOnce(key, subject, level)) as [PictureName, Content][];
  return Object.fromEntries(drawn.map(([name, content]) => stored(name, hashOf(content)))) as LevelPictures;
}
