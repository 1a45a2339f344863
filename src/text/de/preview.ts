import { BOX_TEXT } from './boxes.js';
import { and, plural, quoted } from './wording.js';
import { type Edition, isSpecial } from '../../rules/edition.js';
import type { ExpertOption } from '../../rules/expert.js';
import { OPTION_TEXT } from './expert.js';
import { VARIANT_NAMES } from './variants.js';

type Rules = Edition & { readonly options: readonly ExpertOption[] };
type Source = 'link' | 'text' | 'attributes';

const UNCHANGED = 'Dein Spiel bleibt, wie es ist.';

/** RisiKo! brings its own last mark. */
const asSentence = (words: string) => (words.endsWith('!') ? words : `${words}.`);

/** What stands after "die Regeln für". */
function nameRules({ box, variant, options }: Rules): string {
  const names = [
    ...(box ? [BOX_TEXT[box].called] : []),
    ...(isSpecial(variant) ? [`den Sonderkampf ${quoted(VARIANT_NAMES[variant])}`] : []),
  ];
  const game = names.length > 0 ? and(names) : 'das klassische Risiko';
  if (options.length === 0) return game;
  const extras = and(options.map((option) => quoted(OPTION_TEXT[option].name)));
  return `${game}, mit ${plural(options.length, 'der Profi-Regel', 'den Profi-Regeln')} ${extras}`;
}

/** What a link or typed text brought, beside the reader's own game. */
export const previewText = {
  /** Across the top of the board. A widget's own example needs no naming. */
  from: (source: Source, reassures: boolean) =>
    ({
      link: reassures ? `Aus einem Link. ${UNCHANGED}` : 'Aus einem Link',
      text: reassures ? `Deine Eingabe. ${UNCHANGED}` : 'Deine Eingabe',
      attributes: '',
    })[source],
  follows: (rules: Rules, source: Source, reassures: boolean) =>
    `${asSentence(`${source === 'text' ? 'Diese Antwort' : 'Dieser Link'} verwendet die Regeln für ${nameRules(rules)}`)}${reassures ? ` ${UNCHANGED}` : ''}`,
  ownRules: 'Meine Regeln nutzen',
  back: 'Zu meinem Spiel',
  own: 'Mein Spiel',

  notYours: 'Dieser Kampf gehört nicht zu deinem Spiel.',
  notYourRules: 'Das sind nicht die Regeln deines Spiels.',
  use: 'Ins Spiel übernehmen',
  useRules: 'Regeln übernehmen',
  where: 'Kampf übernehmen',
  foughtBy: (rules: Rules) =>
    asSentence(`Ab dem nächsten Wurf gelten in deinem Spiel die Regeln für ${nameRules(rules)}`),
};
