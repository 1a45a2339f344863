import type { Attributes } from '../../embed/attributes.js';
import { plainAnswer } from '../../embed/plain-answer.js';
import { PRODUCT_NAME } from '../../text/shell.js';

export const FORMATS = ['script', 'iframe'] as const;

export type Format = (typeof FORMATS)[number];

const NO_ROOM_WITHOUT_SCRIPTS =
  '<noscript><style>risk-tutor{min-height:0!important}</style></noscript>';

interface Embedding {
  readonly attributes: Attributes;
  /** The site's address, or that of a page in its folder. */
  readonly site: string;
  /** The pixels to reserve, so that the host page does not move when the tutor arrives. */
  readonly height: number;
}

export function snippetOf(format: Format, { attributes, site, height }: Embedding): string {
  const folder = new URL('.', site).href;
  const { text, hash, linkText } = plainAnswer(attributes);
  // No `<p>` inside the element: Markdown puts it in one, which a second would close.
  const answer = `${escaped(text)} ${tag('a', { href: folder + hash }, linkText)}`;

  if (format === 'script') {
    const style = `display:block;min-height:${height}px`;
    return [
      tag('risk-tutor', { ...attributes, style }, answer),
      `<script src="${escaped(folder)}embed.js" defer></script>${NO_ROOM_WITHOUT_SCRIPTS}`,
    ].join('\n');
  }
  const frame = tag('iframe', {
    src: `${folder}frame.html?${new URLSearchParams(attributes).toString()}`,
    title: PRODUCT_NAME,
    width: '100%',
    height: String(height),
    style: 'border:0;border-radius:16px',
    loading: 'lazy',
    allow: 'web-share; clipboard-write',
  });
  return [frame, tag('p', {}, answer)].join('\n');
}

function tag(name: string, attributes: Readonly<Record<string, string>>, html = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join('')}>${html}</${name}>`;
}

/** All ASCII, so that it survives being pasted into a page of any encoding. */
function escaped(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
    .replaceAll(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}
