// The About page: Markdown, with no raw HTML, no link that runs a script, and no picture from outside the project.
import { basename, dirname } from 'node:path';
import { unescape } from 'node:querystring';
import { micromark, parse, postprocess, preprocess } from 'micromark';
import { decodeString } from 'micromark-util-decode-string';
import { remembered } from '../../../game/level/collections.ts';
import { spanInText, START_OF_FILE, type Span } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import { readText, type FileTree } from '../../files/tree.ts';
import type { ListedPath } from '../../lint/file-facts.ts';
import type { Finding } from '../../lint/rule.ts';
import { unreadFile, type PackFile } from '../../pack/file.ts';
import { placeOfPath, type Resolved } from '../../pack/find-file.ts';
import { isSwitchedOff, type Tabs } from '../catalog.ts';
import { readImage, type Image } from './image.ts';
import type { About } from './publish.ts';

/** Some Markdown takes more than linear time to read. */
const MAX_LENGTH = 32_000;

const WITHOUT_HTML = { extensions: [{ disable: { null: ['htmlFlow', 'htmlText'] } }] };

// With raw HTML off, every tag in the output is micromark's own, and has just this shape.
const IMAGE_TAG = /<img src="([^"]*)"([^>]*)>/g;
const LINK_TAG = /<a href="([^"]*)"[^>]*>(.*?)<\/a>/gs;

const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const SAFE_SCHEME = /^(https?:|mailto:|\/\/)/i;

/** An address as it was typed, from its attribute. */
const typedFrom = (attribute: string): string => unescape(attribute.replaceAll('&amp;', '&'));

interface Piece {
  readonly type: string;
  readonly typed: string;
  locate(): Span;
}

/** The addresses and the raw HTML in a text, with their places. */
function piecesOf(text: string): Piece[] {
  const events = postprocess(
    parse()
      .document()
      .write(preprocess()(text, undefined, true)),
  );
  return events
    .filter(
      ([edge, { type }]) =>
        edge === 'enter' && /^html(Flow|Text)$|DestinationString$|^autolinkProtocol$/.test(type),
    )
    .map(([, { type, start, end }]) => {
      const [typed] = text.slice(start.offset, end.offset).split(/[\r\n]/, 1);
      return { type, typed, locate: () => spanInText(text, start.offset, typed.length) };
    });
}

function faultOfLink(address: string, tabs: Tabs): string | undefined {
  if (ELSEWHERE.test(address))
    return SAFE_SCHEME.test(address) ? undefined : 'is not an http, https or mailto address';
  const page = address.replace(/^(\.\.)?\//, '');
  return page !== address && isSwitchedOff(tabs, page)
    ? 'is a page that "site.tabs" switches off'
    : undefined;
}

export function readAbout(
  tree: FileTree,
  path: string,
  resolve: (typed: string) => Resolved,
  tabs: Tabs,
): { about?: About; file: PackFile; files: string[] } {
  const content = readText(tree, path);
  if (!content || content.text.length > MAX_LENGTH) {
    const message = `An About page may have ${MAX_LENGTH.toLocaleString('en')} characters, and this one has more.`;
    const aboutFaults = [{ ...START_OF_FILE, message, help: 'Shorten it, and link to the rest.' }];
    return { file: unreadFile(path, { aboutFaults }), files: [] };
  }
  const pieces = piecesOf(content.text);
  const locate = (address: string): Span =>
    pieces.find(({ typed }) => unescape(decodeString(typed)) === address)?.locate() ?? START_OF_FILE;
  const faults: Finding[] = pieces
    .filter(({ type }) => type.startsWith('html'))
    .map((piece) => ({
      ...piece.locate(),
      severity: 'warning',
      message: 'Raw HTML is shown as text.',
      help: 'Write it in Markdown, or put it between backticks.',
    }));

  // micromark would empty an address that it distrusts. They are judged here instead, so that each can be reported.
  const rendered = micromark(content.text, { ...WITHOUT_HTML, allowDangerousProtocol: true });
  const html = rendered.replace(LINK_TAG, (tag, href: string, label: string) => {
    const address = typedFrom(href);
    const fault = faultOfLink(address, tabs);
    if (!fault) return tag;
    const message = `${quoted(address)} ${fault}, so it is not made a link.`;
    const help = 'Correct the link, or remove it.';
    faults.push({ ...locate(address), severity: 'warning', message, help });
    return label;
  });

  const paths: (ListedPath & Resolved)[] = [];
  const imageAt = (address: string): Image | undefined => {
    if (ELSEWHERE.test(address)) {
      const message = `The site shows no picture from elsewhere, such as ${quoted(address)}.`;
      const help = 'Put it in the project, and give its path from this file.';
      faults.push({ ...locate(address), message, help });
      return undefined;
    }
    const found = resolve(address);
    paths.push({ ...found, locate: () => locate(address) });
    const image = found.path === undefined ? undefined : readImage(tree, found.path, address);
    if (!image || 'bytes' in image) return image;
    faults.push({ ...locate(address), ...image });
    return undefined;
  };
  const images = new Map<string, Image | undefined>();
  for (const [, source] of html.matchAll(IMAGE_TAG)) remembered(images, typedFrom(source), imageAt);

  const about: About = {
    html: (urlOf) =>
      html.replace(IMAGE_TAG, (_tag, source: string, rest: string) => {
        const image = images.get(typedFrom(source));
        return image ? `<img src="${urlOf(image).replaceAll('&', '&amp;')}"${rest}>` : '';
      }),
  };
  const file = { ...content, path, name: basename(path), paths, aboutFaults: faults };
  return { about, file, files: paths.flatMap((found) => placeOfPath(dirname(path), found)) };
}
