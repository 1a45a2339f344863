import { Fragment, type ReactNode } from 'react';
import { ABOUT_LANGUAGE, type Language, LANGUAGES, pagesFolder } from '../../text/language.js';
import { formatHash, type Params } from '../../store/links/address.js';
import { renderPage, usePageWords } from './render.js';
import { rollIn } from '../../embed/drawn-roll.js';
import {
  relatedTo,
  RULING_IDS,
  type RulingId,
  RULINGS,
  rulingsUnder,
  topicOf,
  TOPICS,
} from '../../rulebook/rulebook.js';
import { PRODUCT_NAME } from '../../text/product.js';
import { Answer, ANY_BOX, Points, Rest } from './Answer.js';
import { Brand } from './Brand.js';

/** A plain page for each ruling, and their index, by path. They run at build time. */
export function rulingPages(site: string | null, language: Language): Record<string, string> {
  const pages = [
    ['index', <Index key="" site={site} />] as const,
    ...RULING_IDS.map((id) => [id, <RulingPage key={id} id={id} site={site} />] as const),
  ];
  return Object.fromEntries(
    pages.map(([name, page]) => [
      `${pagesFolder(language)}${name}.html`,
      renderPage(page, language),
    ]),
  );
}

function RulingPage({ id, site }: { readonly id: RulingId; readonly site: string | null }) {
  const { core, panels, rules } = usePageWords();
  const { answerInFull, pageText: text, plainText, questionOf, rulesText, TOPIC_WORDS } = rules;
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
          <img
            className="drawing"
            src={`${id}.svg`}
            alt={panels.altOf(drawn)}
            width="360"
            height="290"
          />
        )}
        <Points id={id} />
      </div>
      <p>
        <a
          className="action"
          href={linkToTutor(core.LANGUAGE, 'rules', id, drawn ? { play: '1' } : {})}
        >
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
  const { core, rules } = usePageWords();
  const { faqText, pageText: text, rulesText, TOPIC_WORDS } = rules;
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
        <a className="action" href={linkToTutor(core.LANGUAGE, 'ask')}>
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
  const { questionOf } = usePageWords().rules;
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
  const { core, rules } = usePageWords();
  const { pageText: text, questionOf, rulesText } = rules;
  const language = core.LANGUAGE;
  const home = homeFrom(language);
  const folder = site ? site + pagesFolder(language) : '';
  const pageIn = (it: Language, root: string) => root + pagesFolder(it) + path;
  return (
    <html lang={ABOUT_LANGUAGE[language].tag}>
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
        {LANGUAGES.map((it) => (
          <link key={it} rel="alternate" hrefLang={it} href={pageIn(it, site ?? home)} />
        ))}
        <link rel="alternate" hrefLang="x-default" href={pageIn('en', site ?? home)} />
        <link rel="icon" href={`${home}icon.svg`} type="image/svg+xml" />
        <link rel="stylesheet" href={`${home}faq.css`} />
      </head>
      <body className="ruling">
        <header>
          <Brand home={home} link={language === 'en' ? home : linkToTutor(language, '')} />
          <a className="ask" href={linkToTutor(language, 'ask')}>
            {text.askAnother}
          </a>
        </header>
        <main>{children}</main>
        <footer>
          <nav aria-label={text.languages}>
            {LANGUAGES.filter((it) => it !== language).map((it) => (
              <a key={it} href={pageIn(it, home)} hrefLang={it} lang={it}>
                {ABOUT_LANGUAGE[it].name}
              </a>
            ))}
          </nav>
          <p>{`${rulesText.booklet} ${core.shellText.trademark}`}</p>
        </footer>
      </body>
    </html>
  );
}

/** The way from a language's pages to the site's folder. */
const homeFrom = (language: Language) => pagesFolder(language).replaceAll(/\w+/g, '..');

function linkToTutor(
  language: Language,
  view: string,
  subject: string | null = null,
  params: Params = {},
) {
  const lang = language !== 'en' && { lang: language };
  return homeFrom(language) + formatHash({ view, subject, params: { ...params, ...lang } });
}

export function exampleOf(id: RulingId) {
  return rollIn({ rule: id, layout: 'board' });
}
