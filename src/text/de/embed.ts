import { and, armies, number, percent, quoted, ROLES, wholePercent } from './wording.js';
import type { LegalBattle, LegalRoute } from '../../rules/check.js';
import { VARIANTS, isStandard, type VariantId } from '../../rules/variant.js';
import { PRODUCT_NAME } from '../product.js';
import { byWhichDice } from './variants.js';

/** What stands in for a widget that cannot run. */
export const plainText = {
  link: `Probier es im ${PRODUCT_NAME} aus`,
  inShort: (variant: VariantId) =>
    `Bei Risiko werden die höchsten Würfel paarweise verglichen, und jedes Paar kostet den Verlierer eine Einheit. Bei Gleichstand gewinnt ${ROLES[VARIANTS[variant].tiesGoTo]}.${byWhichDice(variant)}`,
  battle({ armies: { attacker, defender }, stopAt, variant }: LegalBattle, win: number) {
    const stopping = stopAt > 1 ? `, wenn der Angreifer bei ${armies(stopAt)} aufhört` : '';
    const chance = attacker <= stopAt ? wholePercent(0) : percent(win);
    return `Bei Risiko beträgt die Chance, mit ${armies(attacker)} ein Gebiet mit ${armies(defender)} zu erobern, ${chance}${stopping}.${byWhichDice(variant)}`;
  },
  route({ attacker, defenders, variant }: LegalRoute, stopAt: number, win: number) {
    const stopping = stopAt > 1 ? `, wenn der Angreifer bei ${armies(stopAt)} aufhört` : '';
    const held = and([...defenders.slice(0, -1).map(number), ...defenders.slice(-1).map(armies)]);
    return `Bei Risiko beträgt die Chance, mit ${armies(attacker)} nacheinander Gebiete mit ${held} zu erobern, ${win > 0 ? percent(win) : wholePercent(0)}${stopping}.${byWhichDice(variant)}`;
  },
  lesson: (title: string, takeaway: string, variant: VariantId) =>
    `${title}. ${takeaway}${isStandard(variant) ? '' : ' Das gilt nach den klassischen Regeln.'}`,
  brazil:
    'Spiel einen ganzen Risiko-Kampf um Brasilien: Würfel wählen, würfeln, Verluste abräumen und nachziehen.',
  campaign: 'Erobere Südamerika in drei Zügen.',
  course:
    'Lerne Risiko beim Spielen: erst kurze Lektionen zu den Würfeln, dann ganze Züge auf einem kleinen Spielplan.',
  setUp:
    'Für eine Partie Risiko zählt ihr eure Einheiten ab, verteilt die Gebiete und mischt die Karten.',
  reference: 'Das ist eine Kurzübersicht der Risiko-Regeln.',
  allRules: 'Das sind die Risiko-Regeln, Frage für Frage.',
  topic: (name: string) => `Das sind die Risiko-Regeln zum Thema „${name}“.`,
  ask: (query: string) =>
    query
      ? `Der Tutor antwortet auf ${quoted(query)}.`
      : 'Frag in deinen eigenen Worten nach einer Risiko-Regel.',
  turn: 'Ein Zug hat bei Risiko vier Teile: Einheiten erhalten, angreifen, Truppen bewegen und eine Karte ziehen, falls ein Gebiet erobert wurde.',
};

export const faqText = {
  title: 'Risiko-Regeln: Fragen und Antworten',
  description:
    'Wer bei Gleichstand gewinnt, wie viele Würfel jede Seite nimmt und alle weiteren Risiko-Regeln, mit Beispielen zum Abspielen.',
  intro: 'Alle Risiko-Regeln, die Würfel zuerst, jeweils mit der Seite, auf die sie sich stützen.',
  topics: 'Themen',
  about: 'Diese Seite ist einfaches HTML, und ihre Beispiele sind der eingebettete Tutor.',
  embed: 'Auf deiner Website einbetten',
  pages: 'Jede Regel auf einer eigenen Seite',
};

export const pageText = {
  title: (question: string) => `${question} · Risiko-Regeln`,
  play: 'Schritt für Schritt abspielen',
  tool: 'Für dein Spiel ausrechnen',
  ask: 'In eigenen Worten fragen',
  classic: 'Das gilt nach den klassischen Regeln.',
  needsScripts: 'Zum Abspielen braucht dieses Beispiel JavaScript.',
  inRisiko: (says: string) => `Im italienischen RisiKo!: ${says}`,
  askAnother: 'Andere Frage stellen',
  read: 'Die Risiko-Regeln lesen',
  languages: 'Diese Seite in anderen Sprachen',
};
