// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { staticFiles } from '../../src/app/pages/pages.js';
import { RULING_IDS } from '../../src/rulebook/rulebook.js';
import { ENGLISH } from '../text/english.js';

const SITE = 'https://tutor.example/risk/';
const { texts, previews } = staticFiles(SITE);

test.each(['de', 'it'])('every plain page is there in %s, and names its twins', (language) => {
  for (const id of ['index', ...RULING_IDS]) {
    const path = `${language}/rules/${id}.html`;
    const template = Object.assign(document.createElement('template'), { innerHTML: texts[path] });
    const all = (selector, name) =>
      [...template.content.querySelectorAll(selector)].map((it) => it.getAttribute(name));

    expect(texts[path]).toContain(`<html lang="${language}">`);
    expect(texts[path].replaceAll(/<[^>]*>/g, ' ')).not.toMatch(ENGLISH);
    expect(texts['sitemap.xml']).toContain(`<loc>${SITE}${path}</loc>`);
    expect(all('link[rel=alternate]', 'href')).toEqual(
      ['', 'de/', 'it/', ''].map((folder) => `${SITE}${folder}rules/${id}.html`),
    );
    expect(previews).toHaveProperty([all('[property="og:image"]', 'content')[0].replace(SITE, '')]);

    const targets = [...all('a', 'href'), ...all('img', 'src')].map(
      (it) => new URL(it, SITE + path),
    );
    const isThere = ({ href, hash, pathname }) =>
      href.startsWith(`${SITE}#`)
        ? hash.endsWith(`lang=${language}`)
        : pathname.replace('/risk/', '') in texts;
    expect(targets.filter((it) => !isThere(it)).map(String)).toEqual([]);
  }
});
