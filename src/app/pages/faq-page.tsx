import { createElement } from 'react';
import { english } from '../../text/en/all.js';
import { renderPage } from './render.js';
import { TAG } from '../../embed/define-element.js';
import { EXAMPLES } from '../../rulebook/examples.js';
import { RULING_IDS, TOPICS, rulingsUnder, type RulingId } from '../../rulebook/rulebook.js';
import { editionOf, riskBoxes } from '../../rules/edition.js';
import { Answer, ANY_BOX, Points, Rest } from './Answer.js';
import { Brand } from './Brand.js';

const {
  answerInFull,
  choicesOn,
  faqText: text,
  leadOf,
  plainText,
  questionOf,
  rulesText,
  sentenceOf,
  sourceText,
  TOPIC_WORDS,
} = english.rules;

/** The example host page. It runs at build time, and uses the tutor as any other site would. */
export function faqPage(): string {
  return renderPage(<Page />, 'en');
}

function Page() {
  return (
    <html lang="en-US">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={text.description} />
        <title>{text.title}</title>
        <link rel="icon" href="icon.svg" type="image/svg+xml" />
        <link rel="stylesheet" href="faq.css" />
        <script type="module" src="embed.module.js" />
        <script type="application/ld+json">{structuredData()}</script>
      </head>
      <body>
        <header>
          <Brand home="./" />
          <h1>{text.title}</h1>
          <p>{text.intro}</p>
          <nav aria-label={text.topics}>
            {TOPICS.map((topic) => (
              <a key={topic.id} href={`#topic-${topic.id}`}>
                {TOPIC_WORDS[topic.id].name}
              </a>
            ))}
          </nav>
        </header>
        <main>
          {TOPICS.map((topic) => (
            <section key={topic.id} id={`topic-${topic.id}`}>
              <h2>{TOPIC_WORDS[topic.id].name}</h2>
              {rulingsUnder(topic).map((id) => (
                <Entry key={id} id={id} />
              ))}
            </section>
          ))}
        </main>
        <footer>
          <p>
            {text.about} <a href="./#/embed">{text.embed}</a>
          </p>
          <p>
            <a href="rules/index.html">{text.pages}</a>
          </p>
          <p>
            {rulesText.booklet} {english.core.shellText.trademark}
          </p>
        </footer>
      </body>
    </html>
  );
}

/** A ruling with an example is a widget, and its text is the widget's own content. */
function Entry({ id }: { readonly id: RulingId }) {
  const example = EXAMPLES[id];
  const answer = (
    <article id={example ? undefined : id}>
      <h3>{questionOf(id)}</h3>
      <Answer id={id} />
      <Points id={id} />
      <Rest id={id} />
      <p>
        <a href={`rules/${id}.html`}>{plainText.link}</a>
      </p>
    </article>
  );
  return example ? createElement(TAG, { id, rule: id }, answer) : answer;
}

/** Search engines want the page's own words, and where the boxes differ it gives each in full. */
function answerAsShown(id: RulingId): string {
  if (choicesOn({ id }, ANY_BOX).length === 0) return answerInFull({ id }, ANY_BOX);
  const byBox = riskBoxes().map((box) =>
    sourceText.boxSays(box, sentenceOf({ id }, editionOf(box))),
  );
  return [leadOf({ id }, ANY_BOX), ...byBox].join(' ');
}

function structuredData(): string {
  return JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'FAQPage',
    mainEntity: RULING_IDS.map((id) => ({
      '@type': 'Question',
      name: questionOf(id),
      acceptedAnswer: {
        '@type': 'Answer',
        text: answerAsShown(id),
      },
    })),
  });
}
