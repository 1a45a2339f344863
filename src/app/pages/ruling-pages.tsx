import { Fragment, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { rollIn } from '../../embed/drawn-roll.js';
import { faqText, pageText as text, plainText } from '../../text/en/embed.js';
import {
  relatedTo,
  RULING_IDS,
  type RulingId,
  RULINGS,
  rulingsUnder,
  topicOf,
  TOPICS,
} from '../../rulebook/rulebook.js';
import { answerInFull } from '../../text/en/answers.js';
import { TOPIC_WORDS } from '../../text/en/rulings/rulings.js';
import { questionOf } from '../../text/en/answers.js';
import { rulesText } from '../../text/en/rules-page.js';
import { shellText } from '../../text/en/shell.js';
import { PRODUCT_NAME } from '../../text/product.js';
import { altOf } from '../../text/en/examples.js';
import { Answer, ANY_BOX, Points, Rest } from './Answer.js';
import { Brand } from './Brand.js';

/** A plain page for each ruling, and their index, by path. They run at build time. */
export function rulingPages(site: string | null): Record<string, string> {
  const pages = [
    ['index', <Index key="" site={site} />] as const,
    ...RULING_IDS.map((id) => [id, <RulingPage key={id} id={id} site={site} />] as const),
  ];
  return Object.fromEntries(
    pages.map(([name, page]) => [
      `rules/${name}.html`,
      `<!doctype html>\n${renderToStaticMarkup(page)}\n`,
    ]),
  );
}

function RulingPage({ id, site }: { readonly id: RulingId; readonly site: string | null }) {
  const ruling = RULINGS[id];
  const drawn = exampleOf(id);
  const topic = topicOf(id);
  return (
    <Page
      site={site}
      path={`${id}.html`}
      title={questionOf(id)}
      description={answerInFull({ id }, ANY_BOX)}
      picture={id}
    >
      <h1>{questionOf(id)}</h1>
      <article>
        <Answer id={id} />
      </article>
      <div className="beside">
        {drawn && (
          <img className="drawing" src={`${id}.svg`} alt={altOf(drawn)} width="360" height="290" />
        )}
        <Points id={id} />
      </div>
      <p>
        <a className="action" href={`../#/rules/${id}${drawn ? '?play=1' : ''}`}>
          {drawn ? text.play : ruling.tool ? text.tool : plainText.link}
        </a>
      </p>
      <Rest id={id} />
      <h2>{rulesText.related}</h2>
      <Links ids={relatedTo(id)} />
      <p className="crumbs">
        <a href="index.html">{rulesText.allRulings}</a> ·{' '}
        <a href={`index.html#${topic.id}`}>{TOPIC_WORDS[topic.id].name}</a>
      </p>
    </Page>
  );
}

function Index({ site }: { readonly site: string | null }) {
  return (
    <Page
      site={site}
      path="index.html"
      title={rulesText.heading}
      description={faqText.description}
      picture="ties"
    >
      <h1>{rulesText.heading}</h1>
      <p>{faqText.intro}</p>
      <p>
        <a className="action" href="../#/ask">
          {text.ask}
        </a>
      </p>
      {TOPICS.map((topic) => (
        <Fragment key={topic.id}>
          <h2 id={topic.id}>{TOPIC_WORDS[topic.id].name}</h2>
          <Links ids={rulingsUnder(topic)} />
        </Fragment>
      ))}
    </Page>
  );
}

function Links({ ids }: { readonly ids: readonly RulingId[] }) {
  return (
    <ul className="links">
      {ids.map((id) => (
        <li key={id}>
          <a href={`${id}.html`}>{questionOf(id)}</a>
        </li>
      ))}
    </ul>
  );
}

interface PageProps {
  readonly site: string | null;
  readonly path: string;
  readonly title: string;
  readonly description: string;
  /** The ruling whose preview stands for the page. */
  readonly picture: RulingId;
  readonly children: ReactNode;
}

function Page({ site, path, title, description, picture, children }: PageProps) {
  const folder = site ? `${site}rules/` : '';
  return (
    <html lang="en-US">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{text.title(title)}</title>
        <meta name="description" content={description} />
        <meta property="og:type" content="article" />
        <meta property="og:site_name" content={PRODUCT_NAME} />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:image" content={`${folder}${picture}.png`} />
        <meta property="og:image:alt" content={questionOf(picture)} />
        <meta name="twitter:card" content="summary_large_image" />
        {site && <meta property="og:url" content={folder + path} />}
        {site && <link rel="canonical" href={folder + path} />}
        <link rel="icon" href="../icon.svg" type="image/svg+xml" />
        <link rel="stylesheet" href="../faq.css" />
      </head>
      <body className="ruling">
        <header>
          <Brand home="../" />
          <a className="ask" href="../#/ask">
            {text.askAnother}
          </a>
        </header>
        <main>{children}</main>
        <footer>
          <p>{`${rulesText.booklet} ${shellText.trademark}`}</p>
        </footer>
      </body>
    </html>
  );
}

export function exampleOf(id: RulingId) {
  return rollIn({ rule: id, layout: 'board' });
}
