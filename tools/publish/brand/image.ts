// The pictures that a site shows as they are: its logo, and those of its About page.
import { parseXml } from '@rgrove/parse-xml';
import type { Size } from '../../../game/art/bitmap.ts';
import { FILE_LIMIT_IN_WORDS } from '../../../game/level/limits.ts';
import { listed, quoted } from '../../../game/level/words.ts';
import { isPng, sizeOfPng } from '../../files/png.ts';
import { readBytes, type FileTree } from '../../files/tree.ts';

export interface Image {
  /** By its content, whatever the file is called. It is also the extension that it is published with. */
  readonly format: string;
  readonly bytes: Buffer;
  /** Known for a PNG and an SVG. */
  readonly size?: Size;
}

const SIGNATURES = { jpeg: /^\xff\xd8\xff/, gif: /^GIF8[79]a/, webp: /^RIFF.{4}WEBP/s };
const FORMATS = ['png', 'svg', ...Object.keys(SIGNATURES)];

function readSvg(bytes: Buffer): Image | string | undefined {
  const text = bytes.toString();
  if (!text.includes('<svg')) return undefined;
  try {
    // Illustrator declares entities of its own, which this parser does not read.
    const { name, attributes } = parseXml(text, { ignoreUndefinedEntities: true }).root!;
    if (name !== 'svg') return undefined;
    if (!attributes.xmlns) return 'is an SVG without an xmlns attribute, which browsers do not show';
    const given = [attributes.width, attributes.height].map((side = '') => Number(side.replace(/px$/, '')));
    const box = (attributes.viewBox ?? '')
      .trim()
      .split(/[\s,]+/)
      .slice(2)
      .map(Number);
    const [width, height] = [given, box].find(([across, down]) => across >= 1 && down >= 1) ?? [];
    return width ? { format: 'svg', bytes, size: { width, height } } : 'is an SVG without a viewBox';
  } catch {
    return 'is an SVG that is not well-formed XML';
  }
}

/** Or else why it cannot be used, as the end of a sentence about it. Undefined for an unknown format. */
function imageOf(bytes: Buffer): Image | string | undefined {
  if (isPng(bytes)) {
    const size = sizeOfPng(bytes);
    return typeof size === 'string' ? size : { format: 'png', bytes, size };
  }
  const start = bytes.toString('latin1', 0, 12);
  const [format] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  return format ? { format, bytes } : readSvg(bytes);
}

export function readImage(
  tree: FileTree,
  path: string,
  typed: string,
  formats = FORMATS,
): Image | { message: string; help: string } {
  const content = readBytes(tree, path);
  const image = content ? imageOf(Buffer.from(content)) : `is larger than ${FILE_LIMIT_IN_WORDS}`;
  if (typeof image === 'object' && formats.includes(image.format)) return image;
  const reason = typeof image === 'string' ? image : 'is not in a format that can be used here';
  const names = formats.map((format) => format.toUpperCase());
  return {
    message: `The image ${quoted(typed)} ${reason}.`,
    help: `Save it again as ${listed(names, 'or')}.`,
  };
}

/** An SVG that is opened by itself may run scripts. One that is an image inside another cannot. */
export function safeBytesOf({ format, bytes, size }: Image): Buffer {
  if (format !== 'svg') return bytes;
  const { width, height } = size!;
  const sides = `width="${width}" height="${height}"`;
  const inner = `<image ${sides} href="data:image/svg+xml;base64,${bytes.toString('base64')}"/>`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" ${sides} viewBox="0 0 ${width} ${height}">${inner}</svg>`,
  );
}
