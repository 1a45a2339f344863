import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { markOf } from '../src/rulebook/case.js';
import { RULING_IDS, RULINGS } from '../src/rulebook/rulebook.js';
import { BOX_IDS, editionOf } from '../src/rules/edition.js';
import { sentenceOf } from '../src/text/en/answers.js';
import { questionOf } from '../src/text/en/answers.js';

const FOLDER = join(import.meta.dirname, 'questions');

/** A line each, under "# ruling" or "# ruling/point". */
export function writtenExamples() {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) =>
      readFileSync(join(FOLDER, file), 'utf8')
        .split(/^# /m)
        .slice(1)
        .flatMap((section) => {
          const [heading, ...texts] = section.trim().split('\n');
          const [id, point = ''] = heading.split('/');
          return texts.map((text) => ({ id, point, text }));
        }),
    );
}

/** Each ruling's own question, and its points as every box words them. */
export function ownExamples() {
  return RULING_IDS.flatMap((id) => [
    { id, text: questionOf(id) },
    ...Object.keys(RULINGS[id].points).flatMap((point) => {
      const editions = BOX_IDS.map(editionOf).filter((it) => markOf({ id, point }, it));
      const isCase = RULINGS[id].points[point].mark !== 'meaning';
      const texts = new Set(editions.map((it) => sentenceOf({ id, point }, it)));
      return [...texts].map((text) => ({ id, point: isCase ? point : undefined, text }));
    }),
  ]);
}
