import { LOGO } from './Brand.js';
import { faqPage } from './faq-page.js';
import { framePage } from './frame-page.js';
import { drawings, previews } from './pictures.js';
import { rulingPages } from './ruling-pages.js';

/** All that the build writes from the rulings. `site` ends in a slash. */
export function staticFiles(site: string | null) {
  const pages = { 'faq.html': faqPage(), ...rulingPages(site) };
  const texts: Record<string, string> = {
    ...pages,
    'frame.html': framePage(),
    'logo.svg': LOGO,
    ...drawings(),
  };
  if (site) {
    texts['sitemap.xml'] = sitemapOf(['', ...Object.keys(pages)].map((path) => site + path));
  }
  return { texts, previews: previews() };
}

function sitemapOf(addresses: readonly string[]): string {
  const entries = addresses.map(
    (address) => `<url><loc>${address.replaceAll('&', '&amp;')}</loc></url>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</urlset>\n`;
}
