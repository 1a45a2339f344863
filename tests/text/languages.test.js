import { describe, expect, test } from 'vitest';
import { pointsOf } from '../../src/rulebook/case.js';
import { RULING_IDS } from '../../src/rulebook/rulebook.js';
import { BOX_IDS, editionOf } from '../../src/rules/edition.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import { WORDS } from '../../src/text/all-languages.js';
import { ENGLISH } from './english.js';

const EDITIONS = [
  ...[null, ...BOX_IDS].map(editionOf),
  ...VARIANT_IDS.filter((it) => !['classic', 'risiko'].includes(it)).map((variant) => ({
    box: null,
    variant,
  })),
];

/** All that a ruling says under any rules, each sentence under a name that is the same in every language. */
function sentencesOf(id, { rules }) {
  const quotes = [...rules.quotesOn(id), ...rules.quotesElsewhere(id)];
  return Object.fromEntries([
    ['question', rules.questionOf(id)],
    ...quotes.map(({ says, boxes }, at) => [`quote ${at}`, `${says} ${boxes}`]),
    ...EDITIONS.flatMap((edition) =>
      [
        ['detail', rules.detailOf(id, edition).join(' ')],
        ...[{ id }, ...pointsOf(id, edition)].map((it) => [
          it.point ?? 'answer',
          rules.answerInFull(it, edition),
        ]),
      ].map(([name, says]) => [`${name} under ${edition.box}, ${edition.variant}`, says]),
    ),
  ]);
}

const figuresIn = (text) =>
  [...new Set(text.replaceAll(/(?<=\d)[.,](?=\d)/g, '').match(/\d+/g))].sort(
    (one, other) => one - other,
  );
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

describe.each(['de', 'it'])('in %s', (language) => {
  test.each(RULING_IDS)(
    '%s has the figures and pages that it has in English, and no English',
    (id) => {
      const said = sentencesOf(id, WORDS[language]);
      expect(mapValues(said, figuresIn)).toEqual(mapValues(sentencesOf(id, WORDS.en), figuresIn));
      expect(Object.values(said).filter((it) => ENGLISH.test(it))).toEqual([]);
    },
  );

  test('the reader is asked for their box on the same cases', () => {
    const asking = ({ rules }) =>
      RULING_IDS.flatMap((id) => [{ id }, ...pointsOf(id, editionOf(null))]).filter(
        (it) => rules.choicesOn(it, editionOf(null)).length > 0,
      );
    expect(asking(WORDS.en)).not.toEqual([]);
    expect(asking(WORDS[language])).toEqual(asking(WORDS.en));
  });
});

test('numbers and lists are written as each language writes them', () => {
  const written = ({ core }) => [core.armies(12_000), core.percent(0.726), core.and([1, 2, 3])];
  expect(written(WORDS.en)).toEqual(['12,000 armies', '72.6%', '1, 2, and 3']);
  expect(written(WORDS.de)).toEqual(['12.000 Einheiten', '72,6\u00a0%', '1, 2 und 3']);
  expect(written(WORDS.it)).toEqual(['12.000 armate', '72,6%', '1, 2 e 3']);
});
