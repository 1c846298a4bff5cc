import { deserialize, serialize } from 'node:v8';
import { hides, type LevelDetails } from '../../../game/level/details.ts';
import type { Level } from '../../../game/level/level.ts';
import type { Art } from '../../preview/art.ts';
import type { Mark } from '../../preview/bands.ts';
import { renderCard, type Caption } from '../../preview/card.ts';
import { fitted, fittedGlimpse, previewKey, renderPreviewBeforeFitting } from '../../preview/preview.ts';
import { toJpeg, toPng } from '../../preview/raster.ts';
import { contentHash, openCache } from '../../files/cache.ts';
import { GLIMPSE_SIZE, THUMBNAIL_SIZE } from '../catalog.ts';
import { hashOf, type Content, type StoredFile } from '../files.ts';

/** Only a level that hides its map has a glimpse. */
type Pictures<T> = Record<'preview.png' | 'thumbnail.jpg' | 'card.jpg', T> & {
  'glimpse.png'?: T;
};
type PictureName = keyof Pictures<unknown>;
type Drawn = Pictures<Content>;

export type LevelPictures = Pictures<StoredFile>;

interface Subject {
  readonly art: Art;
  /** A level is read anew when it is needed, as all that has been worked out about one lives as long as it does. */
  readonly read: () => Level;
  readonly details: LevelDetails;
  readonly marks: readonly Mark[];
  readonly accent?: string;
}

function captionOf({ details, accent }: Subject): Caption {
  const { title, author, tagline } = details;
  return { title, subtitle: author ? `by ${author}` : tagline, accent, hidesMap: hides(details, 'map') };
}

async function draw(subject: Subject, level: Level): Promise<Drawn> {
  const { art, details, marks } = subject;
  const caption = captionOf(subject);
  const scene = { atlas: art.atlas, level, details };
  return {
    'preview.png': await renderPreviewBeforeFitting(scene, marks),
    'thumbnail.jpg': await toJpeg(
      await (caption.hidesMap ? fittedGlimpse : fitted)(scene, THUMBNAIL_SIZE, { marks }),
    ),
    'card.jpg': await renderCard(scene, caption),
    ...(caption.hidesMap && { 'glimpse.png': await toPng(await fittedGlimpse(scene, GLIMPSE_SIZE)) }),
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
    JSON.stringify(captionOf(subject)),
    process.versions.v8,
  );
  const stored = (name: PictureName, hash: string): [PictureName, StoredFile] => [
    name,
    { hash, read: async () => (await drawnOnce(key, subject))[name]! },
  ];
  const drawn = Object.entries(await drawnOnce(key, subject, level)) as [PictureName, Content][];
  return Object.fromEntries(drawn.map(([name, content]) => stored(name, hashOf(content)))) as LevelPictures;
}
