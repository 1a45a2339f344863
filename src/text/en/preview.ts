import { BOX_TEXT } from './boxes.js';
import { and } from './wording.js';
import { type Edition, isSpecial } from '../../rules/edition.js';
import type { ExpertOption } from '../../rules/expert.js';
import { OPTION_TEXT } from './expert.js';
import { VARIANT_NAMES } from './variants.js';

type Rules = Edition & { readonly options: readonly ExpertOption[] };
type Source = 'link' | 'text' | 'attributes';

const UNCHANGED = 'Your own game is unchanged.';

/** RisiKo! brings its own last mark. */
const asSentence = (words: string) => (words.endsWith('!') ? words : `${words}.`);

function nameRules({ box, variant, options }: Rules): string {
  const names = [
    ...(box ? [BOX_TEXT[box].called] : []),
    ...(isSpecial(variant) ? [VARIANT_NAMES[variant]] : []),
  ];
  const game = names.length > 0 ? and(names) : 'classic Risk';
  const extras = options.map((option) => `the ${OPTION_TEXT[option].name.toLowerCase()}`);
  return extras.length > 0 ? `${game}, with ${and(extras)}` : game;
}

/** What a link or typed text brought, beside the reader's own game. */
export const previewText = {
  /** Across the top of the board. A widget's own example needs no naming. */
  from: (source: Source, reassures: boolean) =>
    ({
      link: reassures ? `From a link. ${UNCHANGED}` : 'From a link',
      text: reassures ? `As you typed it. ${UNCHANGED}` : 'As you typed it',
      attributes: '',
    })[source],
  follows: (rules: Rules, source: Source, reassures: boolean) =>
    `${asSentence(`${source === 'text' ? 'This answer' : 'This link'} uses the rules of ${nameRules(rules)}`)}${reassures ? ` ${UNCHANGED}` : ''}`,
  ownRules: 'Use my own rules',
  back: 'Back to my game',
  own: 'My game',

  notYours: 'This battle is not part of your game.',
  notYourRules: 'These are not the rules of your game.',
  use: 'Use it in my game',
  useRules: 'Use them in my game',
  where: 'Use this battle',
  foughtBy: (rules: Rules) =>
    asSentence(`From its next roll, your game will use the rules of ${nameRules(rules)}`),
};
