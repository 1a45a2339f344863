import { BOX_TEXT } from './boxes.js';
import { and } from './wording.js';
import { type Edition, isSpecial } from '../../rules/edition.js';
import type { ExpertOption } from '../../rules/expert.js';
import { VARIANT_NAMES } from './variants.js';

type Rules = Edition & { readonly options: readonly ExpertOption[] };
type Source = 'link' | 'text' | 'attributes';

const UNCHANGED = 'La tua partita non cambia.';

const OPTIONS_CALLED: Readonly<Record<ExpertOption, string>> = {
  'card-reroll': 'il rilancio con carta',
  commander: 'il comandante',
};

/** "Di" joined to a box's article, if it has one. */
const ofBox = (called: string) => (called.startsWith('l’') ? `del${called}` : `di ${called}`);

/** RisiKo! brings its own last mark. */
const asSentence = (words: string) => (words.endsWith('!') ? words : `${words}.`);

/** What follows "le regole". */
function nameRules({ box, variant, options }: Rules): string {
  const names = [
    ...(box ? [ofBox(BOX_TEXT[box].called)] : []),
    ...(isSpecial(variant) ? [`della battaglia speciale «${VARIANT_NAMES[variant]}»`] : []),
  ];
  const game = names.length > 0 ? and(names) : 'del Risk classico';
  const extras = options.map((option) => OPTIONS_CALLED[option]);
  return extras.length > 0 ? `${game}, più ${and(extras)}` : game;
}

/** What a link or typed text brought, beside the reader's own game. */
export const previewText = {
  /** Across the top of the board. A widget's own example needs no naming. */
  from: (source: Source, reassures: boolean) =>
    ({
      link: reassures ? `Da un link. ${UNCHANGED}` : 'Da un link',
      text: reassures ? `Come l’hai scritto. ${UNCHANGED}` : 'Come l’hai scritto',
      attributes: '',
    })[source],
  follows: (rules: Rules, source: Source, reassures: boolean) =>
    `${asSentence(`${source === 'text' ? 'Questa risposta' : 'Questo link'} usa le regole ${nameRules(rules)}`)}${reassures ? ` ${UNCHANGED}` : ''}`,
  ownRules: 'Usa le mie regole',
  back: 'Torna alla partita',
  own: 'La mia partita',

  notYours: 'Questa battaglia non fa parte della tua partita.',
  notYourRules: 'Queste non sono le regole della tua partita.',
  use: 'Usala in partita',
  useRules: 'Usale in partita',
  where: 'Usa questa battaglia',
  foughtBy: (rules: Rules) =>
    asSentence(`Dal prossimo lancio la tua partita userà le regole ${nameRules(rules)}`),
};
