import type { Attributes } from '../../embed/attributes.js';
import { rollIn } from '../../embed/drawn-roll.js';
import { plainAnswer } from '../../embed/plain-answer.js';
import { type Language, pagesFolder } from '../../text/language.js';
import { PRODUCT_NAME } from '../../text/product.js';
import type { Words } from '../../text/words.js';

export const FORMATS = ['script', 'iframe', 'image'] as const;

export type Format = (typeof FORMATS)[number];

const NO_ROOM_WITHOUT_SCRIPTS =
  '<noscript><style>risk-tutor{min-height:0!important}</style></noscript>';

/** The iframe's fragment when no plain page fits. With scripts off, the text below it answers. */
export const otherExample = (language: Language) =>
  language === 'en' ? 'example' : `example-${language}`;

/** A script that sizes this site's iframes on a page, and no others. Pasting it twice is harmless. */
export function heightListener(frameUrl: string): string {
  return `<script>
  addEventListener('message', ({ source, data }) => {
    if (data?.type !== 'risk-tutor:height') return;
    for (const frame of document.querySelectorAll('iframe'))
      if (frame.contentWindow === source && frame.src.startsWith('${frameUrl.replaceAll("'", '%27')}'))
        frame.height = data.height;
  });
</script>`;
}

interface Embedding {
  readonly attributes: Attributes;
  /** The site's address, or that of a page in its folder. */
  readonly site: string;
  /** The pixels to reserve, so that the host page does not move when the tutor arrives. */
  readonly height: number;
  readonly words: Words;
}

export function snippetOf(
  format: Exclude<Format, 'image'>,
  { attributes, site, height, words }: Embedding,
): string {
  const language = words.core.LANGUAGE;
  const folder = new URL('.', site).href;
  const { text, page, hash, linkText } = plainAnswer(attributes, words);
  // No `<p>` inside the element: Markdown wraps it in a `<p>`, which an inner one would close.
  const answer = `${escapeAsAscii(text)} ${tag('a', { href: folder + (page ? `${pagesFolder(language)}${page}.html` : hash) }, linkText)}`;

  if (format === 'script') {
    const isText = attributes.loading === 'tap' && !rollIn(attributes);
    const style = isText ? 'display:block' : `display:block;min-height:${height}px`;
    return [
      tag('risk-tutor', { ...attributes, style }, answer),
      `<script src="${escapeAsAscii(folder)}embed.js" defer></script>${isText ? '' : NO_ROOM_WITHOUT_SCRIPTS}`,
    ].join('\n');
  }
  // An iframe has no host text to show before a tap, so it waits only if it can draw a roll.
  const { loading: _, ...atOnce } = attributes;
  const query = new URLSearchParams(rollIn(attributes) ? attributes : atOnce).toString();
  const frame = tag('iframe', {
    src: `${folder}frame.html?${query}#${(language === 'en' && page) || otherExample(language)}`,
    title: PRODUCT_NAME,
    width: '100%',
    height: String(height),
    style: 'border:0;border-radius:16px',
    loading: 'lazy',
    allow: 'web-share; clipboard-write',
  });
  return [frame, tag('p', {}, answer), heightListener(`${folder}frame.html`)].join('\n');
}

export function imageTag(file: string, alt: string): string {
  return `<img src="${file}" alt="${escapeAsAscii(alt)}" width="360" height="290">`;
}

function tag(name: string, attributes: Readonly<Record<string, string>>, html = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeAsAscii(value)}"`,
  );
  return `<${name}${written.join('')}>${html}</${name}>`;
}

/** All ASCII, so that it survives being pasted into a page of any encoding. */
function escapeAsAscii(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
    .replaceAll(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}
