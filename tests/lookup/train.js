import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stemmer } from 'stemmer';
import { chancesFrom, featuresOf, SUBJECTS } from '../../src/lookup/questions/rank.js';
import { termsOf, wordsIn } from '../../src/lookup/questions/terms.js';
import { AS_TYPED } from '../../src/lookup/questions/weights.js';
import { questionOf, RULING_IDS } from '../../src/rulebook/rulebook.js';
import { shuffled } from '../../src/tutor/learn/chance.js';
import { seeded } from '../seeded.js';

const FOLDER = join(import.meta.dirname, '../cases/training');
const ROUNDS = 45;
/** One feature in this many is hidden each time, so that no single word is leaned on. */
const HIDE_ONE_IN = 5;
/** Every weight shrinks by this much a round, and from half way on, those below the least are dropped. */
const SHRINK = 0.11;
const LEAST_WEIGHT = 1;
const LEAST_USES = 3;

export function writtenExamples() {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) =>
      readFileSync(join(FOLDER, file), 'utf8')
        .split(/^# /m)
        .slice(1)
        .flatMap((section) => {
          const [id, ...texts] = section.trim().split('\n');
          return texts.map((text) => ({ id, text }));
        }),
    );
}

/** The training files' questions, and each ruling's own. */
export function examples() {
  const own = RULING_IDS.flatMap((id) =>
    [...Array(3).fill(questionOf(id)), id].map((text) => ({ id, text })),
  );
  // A word or two is the commonest search, and there are few ways to write one.
  const copies = (text) => [9, 3][wordsIn(text).length - 1] ?? 1;
  return [...writtenExamples().flatMap((it) => Array(copies(it.text)).fill(it)), ...own];
}

/** Fits a logistic regression, and gives the text of `weights.txt`. */
export function train() {
  const all = examples().map(({ id, text }) => {
    const words = wordsIn(text);
    return {
      subject: SUBJECTS.indexOf(id),
      words,
      features: [...featuresOf(words, termsOf(words))],
    };
  });
  const uses = tally(all.flatMap(({ features }) => features.map(([feature]) => feature)));
  const weights = new Map(
    [...uses].flatMap(([feature, count]) =>
      count >= LEAST_USES ? [[feature, SUBJECTS.map(() => 0)]] : [],
    ),
  );
  const random = seeded(1);

  for (let round = 0; round < ROUNDS; round++) {
    const rate = 1 - round / ROUNDS;
    for (const { subject, features } of shuffled(all, random)) {
      const seen = features.filter(
        ([feature]) => weights.has(feature) && random() % HIDE_ONE_IN > 0,
      );
      learn(
        seen.map(([feature, share]) => [weights.get(feature), share]),
        subject,
        rate,
      );
    }
    const least = round < ROUNDS / 2 ? 0 : LEAST_WEIGHT;
    for (const row of weights.values()) {
      row.forEach((weight, at) => {
        const size = Math.abs(weight) - SHRINK * rate;
        row[at] = size > least ? Math.sign(weight) * size : 0;
      });
    }
  }
  return written(weights, tally(all.flatMap(({ words }) => words)));
}

function learn(rows, subject, rate) {
  const chances = chancesFrom(
    SUBJECTS.map((_, at) => rows.reduce((sum, [row, share]) => sum + row[at] * share, 0)),
  );
  for (const [row, share] of rows) {
    chances.forEach((chance, at) => (row[at] += rate * share * (Number(at === subject) - chance)));
  }
}

/** A word is written in its commonest form, which the speller then knows. */
function written(weights, wordUses) {
  const forms = new Map(
    [...wordUses]
      .sort(([, one], [, other]) => one - other)
      .map(([word]) => [AS_TYPED + stemmer(word), AS_TYPED + word]),
  );
  return SUBJECTS.flatMap((id, at) => {
    const rounded = [...weights]
      .map(([feature, row]) => [forms.get(feature) ?? feature, Math.round(row[at])])
      .filter(([, weight]) => weight !== 0);
    const sizes = [...new Set(rounded.map(([, weight]) => weight))].sort(
      (one, other) => other - one,
    );
    return sizes.map(
      (size) =>
        `${id} ${size} ${rounded
          .flatMap(([feature, weight]) => (weight === size ? feature : []))
          .sort((one, other) => (one < other ? -1 : 1))
          .join(' ')}\n`,
    );
  }).join('');
}

function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
