import { type Language, LANGUAGES } from '../../text/language.js';
import { LOGO } from './Brand.js';
import { faqPage } from './faq-page.js';
import { framePage } from './frame-page.js';
import { drawings, previews } from './pictures.js';
import { rulingPages } from './ruling-pages.js';

/** Each file's text, by its path. */
type Files = Record<string, string>;

/** All that the build writes from the rulings. `site` ends in a slash. */
export function staticFiles(site: string | null) {
  const pages = { 'faq.html': faqPage(), ...inEachLanguage((it) => rulingPages(site, it)) };
  const texts: Files = {
    ...pages,
    'frame.html': framePage(),
    'logo.svg': LOGO,
    ...inEachLanguage(drawings),
  };
  if (site) {
    texts['sitemap.xml'] = sitemapOf(['', ...Object.keys(pages)].map((path) => site + path));
  }
  return { texts, previews: inEachLanguage(previews) };
}

function inEachLanguage(write: (language: Language) => Files): Files {
  return Object.fromEntries(LANGUAGES.flatMap((it) => Object.entries(write(it))));
}

function sitemapOf(addresses: readonly string[]): string {
  const entries = addresses.map(
    (address) => `<url><loc>${address.replaceAll('&', '&amp;')}</loc></url>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</urlset>\n`;
}
