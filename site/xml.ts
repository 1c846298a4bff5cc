/** Markup that is ready to be written out, as against text that has yet to be escaped. */
interface Markup {
  readonly xml: string;
}

/** XML has no way at all to write these, so they are dropped. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeText(text: string): string {
  return text.replace(FORBIDDEN, '').replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function element(
  name: string,
  content: string | Markup[],
  attributes: Record<string, string> = {},
): Markup {
  const head = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeText(value)}"`);
  const body =
    typeof content === 'string' ? escapeText(content) : content.map(({ xml }) => `\n${xml}`).join('');
  return { xml: `<${name}${head.join('')}>${body}</${name}>` };
}

export function xmlResponse(root: Markup): Response {
  return new Response(`<?xml version="1.0" encoding="UTF-8"?>\n${root.xml}\n`);
}
