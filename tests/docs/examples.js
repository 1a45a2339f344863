import { readFileSync } from 'node:fs';

export const readPage = (name) =>
  readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');

/** A page's code blocks in one language, each with the heading that it stands under. */
export function examplesIn(name, language) {
  const block = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms');
  const examples = readPage(name)
    .split(/^## /m)
    .flatMap((section) =>
      [...section.matchAll(block)].map(([, code]) => ({ heading: section.split('\n')[0], code })),
    );
  if (examples.length === 0) throw new Error(`docs/${name}.md has no ${language} examples.`);
  return examples;
}

/** Turns each `expression; // => value` into an assertion. */
export function withAssertions(code) {
  return code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepStrictEqual($1, $2);');
}
