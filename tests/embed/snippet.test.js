// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snippetOf } from '../../src/app/embed-page/snippet.js';
import { english } from '../../src/text/en/all.js';

const site = 'https://tutor.example/risk/index.html';
const typed = fc.string({
  unit: fc.constantFrom(...`<>"'&/= 6-`.split(''), '&amp;', '<b>', '</p>'),
});

const snippetFor = (format, attributes) =>
  snippetOf(format, { attributes, site, height: 500, words: english });

function parsed(format, attributes) {
  const template = document.createElement('template');
  template.innerHTML = snippetFor(format, attributes);
  const elements = [...template.content.querySelectorAll('*')];
  return { first: elements[0], tags: elements.map((element) => element.localName) };
}

test('the script snippet is two lines, with the answer and a link', () => {
  const snippet = snippetFor('script', { rule: 'ties' });
  const [element, ...rest] = snippet.split('\n');
  expect(element).toMatch(/min-height:500px.*Ties go to the defender.*risk\/rules\/ties\.html"/);
  expect(rest).toEqual([
    expect.stringMatching(
      /^<script src="https:\/\/tutor.example\/risk\/embed.js" defer><\/script><noscript>/,
    ),
  ]);
});

test.each(['script', 'iframe'])('the %s snippet is ASCII', (format) => {
  const attributes = { attacker: '6-4', defender: '6', q: 'é’🎲' };
  expect(snippetFor(format, attributes)).toMatch(/^\p{ASCII}+$/u);
});

test('a character outside ASCII is one reference, even an emoji', () => {
  const snippet = snippetFor('script', { q: 'é🎲' });
  expect(snippet).toContain('q="&#233;&#127922;"');
});

test('whatever is typed stays a value', () => {
  fc.assert(
    fc.property(typed, (attacker) => {
      const script = parsed('script', { attacker });
      expect(script.tags).toEqual(['risk-tutor', 'a', 'script', 'noscript', 'style']);
      expect(script.first.getAttribute('attacker')).toBe(attacker);

      const frame = parsed('iframe', { attacker });
      expect(frame.tags).toEqual(['iframe', 'p', 'a', 'script']);
      expect(new URL(frame.first.getAttribute('src')).searchParams.get('attacker')).toBe(attacker);
    }),
    { seed: 1 },
  );
});
