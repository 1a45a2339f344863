import { createElement } from 'react';
import { WORDS } from '../../text/all-languages.js';
import { LANGUAGES, pagesFolder } from '../../text/language.js';
import { renderPage } from './render.js';
import { TAG } from '../../embed/define-element.js';
import { RULING_IDS, type RulingId } from '../../rulebook/rulebook.js';
import { editionOf } from '../../rules/edition.js';
import { PRODUCT_NAME } from '../../text/product.js';
import { otherExample } from '../embed-page/snippet.js';

const { answerInFull, pageText, plainText, sentenceOf } = WORDS.en.rules;

/** A strict policy, since anyone can write an iframe's query and it runs in this site's origin. */
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'";

/** What an iframe shows: one element, and each ruling's answer for where scripts are off. */
export function framePage(): string {
  const page = (
    <html lang="en-US">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="content-security-policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{PRODUCT_NAME}</title>
        <link rel="icon" href="icon.svg" type="image/svg+xml" />
        <link rel="stylesheet" href="frame.css" />
        <script src="frame.js" defer />
      </head>
      <body>
        <main>
          <h1>{PRODUCT_NAME}</h1>
          {createElement(
            TAG,
            null,
            <noscript>
              {RULING_IDS.map((id) => (
                <p key={id} id={id}>
                  {answerFor(id)}
                </p>
              ))}
              {LANGUAGES.map((it) => (
                <p key={it} id={otherExample(it)} lang={it}>
                  {WORDS[it].rules.pageText.needsScripts}
                </p>
              ))}
              <p>{`${plainText.inShort('classic')} ${pageText.classic}`}</p>
            </noscript>,
            ...LANGUAGES.map((it) => (
              <p key={it} lang={it} hidden={it !== 'en'}>
                <a href={it === 'en' ? 'faq.html' : `${pagesFolder(it)}index.html`} target="_blank">
                  {WORDS[it].rules.pageText.read}
                </a>
              </p>
            )),
          )}
        </main>
      </body>
    </html>
  );
  return renderPage(page, 'en');
}

/** Without scripts an iframe cannot read which box its query names, so the answer must fit all. */
function answerFor(id: RulingId): string {
  const [usual, italian] = ([null, 'risiko'] as const).map((box) =>
    sentenceOf({ id }, editionOf(box)),
  );
  const answer = answerInFull({ id }, editionOf(null));
  return italian && italian !== usual ? `${answer} ${pageText.inRisiko(italian)}` : answer;
}
