import { hides, type LevelDetails } from '../../../game/level/details.ts';
import type { Level } from '../../../game/level/level.ts';
import type { Art } from '../../preview/art.ts';
import type { Mark } from '../../preview/bands.ts';
import { renderCard, type Caption } from '../../preview/card.ts';
import { fitted, fittedGlimpse, previewKey, renderPreviewBeforeFitting } from '../../preview/preview.ts';
import { toJpeg, toPng } from '../../preview/raster.ts';
import { GLIMPSE_SIZE, THUMBNAIL_SIZE } from '../catalog.ts';
import { cached, hashOf, type Content, type StoredFile } from '../files.ts';

interface Subject {
  readonly art: Art;
  /** A level is read anew when it is needed, as all that has been worked out about one lives as long as it does. */
  readonly read: () => Level;
  readonly details: LevelDetails;
  readonly marks: readonly Mark[];
  readonly accent?: string;
}

type Drawn = Record<string, Content>;

async function draw({ art, details, marks }: Subject, level: Level, caption: Caption): Promise<Drawn> {
  const scene = { atlas: art.atlas, level, details };
  const fit = caption.hidesMap ? fittedGlimpse : fitted;
  return {
    'preview.png': await renderPreviewBeforeFitting(scene, marks),
    'thumbnail.jpg': await toJpeg(await fit(scene, THUMBNAIL_SIZE, { marks })),
    'card.jpg': await renderCard(scene, caption),
    ...(caption.hidesMap && { 'glimpse.png': await toPng(await fittedGlimpse(scene, GLIMPSE_SIZE)) }),
  };
}

/** A level's pictures are asked for one after another. */
let latest: { key: string; drawn: Promise<Drawn> } | undefined;

function drawnOnce(key: string, subject: Subject, caption: Caption, level?: Level): Promise<Drawn> {
  const make = (): Promise<Drawn> => draw(subject, level ?? subject.read(), caption);
  if (latest?.key !== key) latest = { key, drawn: cached('level-pictures', key, make) };
  return latest.drawn;
}

/** By name. They wait in the cache, not in memory, and are drawn again should it lose them. */
export async function picturesOf(
  subject: Subject,
  level = subject.read(),
): Promise<Record<string, StoredFile>> {
  const { art, details, marks, accent } = subject;
  const { title, author, tagline } = details;
  const caption = {
    title,
    subtitle: author ? `by ${author}` : tagline,
    accent,
    hidesMap: hides(details, 'map'),
  };
  const key = previewKey(art, level, details, { marks }) + JSON.stringify(caption);
  const stored = (name: string, hash: string): StoredFile => ({
    hash,
    read: async () => (await drawnOnce(key, subject, caption))[name],
  });
  const drawn = Object.entries(await drawnOnce(key, subject, caption, level));
  return Object.fromEntries(drawn.map(([name, content]) => [name, stored(name, hashOf(content))]));
}
