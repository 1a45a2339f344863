import { favoriteFrom, GOOD_CHANCE } from '../../../odds/armies-needed.js';
import {
  chanceOfLongShotFailing,
  diceWithEdge,
  LONG_SHOT,
  sampleNeeds,
} from '../../../odds/figures.js';
import { matchupOf } from '../../../odds/matchups.js';
import type { ODDS } from '../../../rulebook/odds.js';
import type { InForce } from '../../../rulebook/ruling.js';
import { and, decimal, number, oneIn, percent, withDice } from '../wording.js';
import type { BySide } from '../../../rules/side.js';
import { isStandard } from '../../../rules/variant.js';
import type { WordsFor } from '../../ruling-words.js';

/** In the dative, to follow "mit". */
const withDiceAgainst = ({ attacker, defender }: BySide<number>) =>
  `${withDice(attacker)} gegen ${defender}`;

export const odds: WordsFor<typeof ODDS> = {
  'who-has-the-edge': {
    question: 'Wer ist im Vorteil?',
    answer({ variant }) {
      const ahead = and(diceWithEdge(variant).map(withDiceAgainst));
      if (!ahead) {
        return 'Bei einem einzelnen Wurf ist der Verteidiger im Vorteil, egal mit wie vielen Würfeln gewürfelt wird.';
      }
      return isStandard(variant)
        ? `Ein Gleichstand hilft dem Verteidiger, aber mehr Würfel wiegen schwerer: Der Angreifer ist mit ${ahead} im Vorteil, sonst nicht.`
        : `Bei einem einzelnen Wurf ist der Angreifer mit ${ahead} im Vorteil, sonst nicht.`;
    },
    points: {
      'full-dice'({ mostDice, variant }) {
        const { attacker, defender } = matchupOf(mostDice, variant).losses;
        return `Mit ${withDiceAgainst(mostDice)} verliert der Angreifer pro Wurf im Schnitt ${decimal(attacker, 2)} Einheiten und der Verteidiger ${decimal(defender, 2)}.`;
      },
      'equal-armies'({ variant }) {
        const from = favoriteFrom(variant);
        return from === null
          ? 'Stehen in beiden Gebieten gleich viele Einheiten, ist der Verteidiger Favorit, egal wie viele es sind.'
          : `Stehen in beiden Gebieten gleich viele Einheiten, ist der Angreifer ab ${from} Einheiten Favorit.`;
      },
      odds: 'Die Chancen sagen, wie wahrscheinlich du einen Wurf oder Kampf gewinnst. Gib zum Beispiel „10 gegen 7“ ein.',
    },
  },
  'one-or-two-dice': {
    question: 'Verteidigst du besser mit einem Würfel oder mit zwei?',
    answer: (rules) =>
      rules.mostDice.defender === 2
        ? `Mit zwei Würfeln hältst du ein Gebiet öfter als mit einem: Gegen drei Würfel verlierst du mit einem Würfel ${lost(1, rules)} der Paare und mit zwei Würfeln ${lost(2, rules)}.`
        : `Mit drei Würfeln hältst du ein Gebiet am häufigsten: Gegen drei Würfel verlierst du mit einem Würfel ${lost(1, rules)} der Paare, mit zwei Würfeln ${lost(2, rules)} und mit drei Würfeln ${lost(3, rules)}.`,
    points: {
      defense:
        'Mit einem Würfel riskiert der Verteidiger pro Wurf weniger, hält das Gebiet aber seltener als mit zwei.',
      attack: 'Mit drei Würfeln erobert der Angreifer ein Gebiet öfter als mit weniger.',
    },
  },
  'armies-needed': {
    question: 'Wie viele Einheiten braucht ein Angriff?',
    answer: ({ variant }) =>
      `Für eine Eroberungschance von ${percent(GOOD_CHANCE, 0)} brauchst du ${and(sampleNeeds(variant).map(({ attacker, defender }) => `${number(attacker)} gegen ${defender}`))}.`,
    detail:
      'Gezählt sind alle Einheiten im Gebiet, auch die eine, die zurückbleibt. Veröffentlichte Tabellen lassen sie oft weg.',
    points: {
      certain: 'Eine Eroberung ist nie sicher, egal mit wie vielen Einheiten du angreifst.',
    },
  },
  'fair-dice': {
    question: 'Sind die Würfel gezinkt?',
    answer: ({ variant }) =>
      `Lange Pechsträhnen gibt es auch mit fairen Würfeln: ${LONG_SHOT.attacker} Einheiten scheitern gegen ${LONG_SHOT.defender} etwa in einem von ${oneIn(chanceOfLongShotFailing(variant))} Kämpfen.`,
    detail:
      'Die Einheit, die zurückbleibt, ist dabei mitgezählt. Wer genug Kämpfe austrägt, erlebt irgendwann auch ein seltenes Ergebnis.',
    points: {
      due: 'Eine Serie schlechter Würfe macht einen guten Wurf nicht wahrscheinlicher.',
      'our-dice':
        'Die Würfel dieses Tutors sind fair: Sie beruhen auf den sicheren Zufallszahlen deines Browsers.',
    },
  },
};

function lost(defender: number, { variant }: InForce): string {
  return percent(matchupOf({ attacker: 3, defender }, variant).attackWins, 0);
}
