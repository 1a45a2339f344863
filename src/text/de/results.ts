import { GOOD_CHANCE } from '../../odds/armies-needed.js';
import { BOX_TEXT } from './boxes.js';
import type { NewArmies, ToolResult, SetValue } from '../../rulebook/tools.js';
import { CARD_NAMES, placeName } from './names.js';
import { and, armies, diceInWords, number, percent, ROLES, withDiceInWords } from './wording.js';
import { capitalize } from '../formats.js';
import { type Card, CARDS_IN_SET } from '../../rules/cards.js';
import type { Territory } from '../../rules/map.js';
import { opponentOf, type Side } from '../../rules/side.js';
import { ordinal, territoryCount, toolText } from './tools.js';
import { explain } from './violations.js';
import type { Told } from '../told.js';

const TRACK_DECIDES =
  'Deine Anleitung nennt nur die ersten Werte, deshalb entscheidet die Tauschtabelle auf deinem Spielplan.';

const BOARDS = {
  classic:
    'Das gilt für den klassischen Spielplan. Es entscheidet der Spielplan auf eurem Tisch, und dort können die Namen anders lauten.',
  italian:
    'Die Grenzen von RisiKo! leiten wir aus den Werten in der Anleitung ab, deshalb entscheidet der Spielplan auf eurem Tisch.',
};

type ResultOf<Kind> = Extract<ToolResult, { kind: Kind }>;

/** The territories whose names take an article, in the nominative and the accusative. */
const WITH_ARTICLE: Readonly<Partial<Record<Territory, readonly [string, string]>>> = {
  'Northwest Territory': ['das Nordwest-Territorium', 'das Nordwest-Territorium'],
  'Western United States': ['die Weststaaten', 'die Weststaaten'],
  'Eastern United States': ['die Oststaaten', 'die Oststaaten'],
  Ukraine: ['die Ukraine', 'die Ukraine'],
  Congo: ['der Kongo', 'den Kongo'],
  Ural: ['der Ural', 'den Ural'],
  Mongolia: ['die Mongolei', 'die Mongolei'],
  'Middle East': ['der Mittlere Osten', 'den Mittleren Osten'],
};

const asSubject = (it: Territory) => WITH_ARTICLE[it]?.[0] ?? placeName(it);
const asObject = (it: Territory) => WITH_ARTICLE[it]?.[1] ?? placeName(it);
const isPlural = (it: Territory) =>
  it === 'Western United States' || it === 'Eastern United States';
const cardList = (cards: readonly Card[]) => and(cards.map((it) => CARD_NAMES[it]));

export function tellResult(result: ToolResult): Told {
  switch (result.kind) {
    case 'dice':
      return {
        answer: tellDice(result.side, result),
        note: tellDice(opponentOf(result.side), result),
      };
    case 'starting-armies':
      return {
        answer: `Bei ${result.players} Spielern beginnt jeder mit ${armies(result.armies)}.`,
        note: result.others
          .map(({ box, armies: count }) =>
            count
              ? `${capitalize(BOX_TEXT[box].called)} sieht ${count} vor.`
              : `${capitalize(BOX_TEXT[box].called)} lässt so viele Spieler nicht zu.`,
          )
          .join(' '),
      };
    case 'new-armies':
      return tellNewArmies(result);
    case 'set-value':
      return { answer: tellSetValue(result), note: noteOnSet(result) || undefined };
    case 'hand':
      return tellHand(result);
    case 'continent':
      return {
        answer: `${capitalize(asSubject(result.territory))} ${isPlural(result.territory) ? 'liegen' : 'liegt'} in ${placeName(result.continent)}.`,
      };
    case 'borders':
      return tellBorders(result);
    case 'armies-needed':
      return {
        answer: `Für eine Chance von ${percent(GOOD_CHANCE, 0)} brauchst du ${armies(result.armies)}.`,
        note: `Du brauchst ${and(result.others.map((it) => `${number(it.armies)} für ${percent(it.chance, 0)}`))}. Die Einheit, die zurückbleibt, ist mitgezählt.`,
        summary: `Gegen ${result.defenders.map(number).join(', dann ')} Verteidiger brauchst du ${armies(result.armies)} für eine Chance von ${percent(GOOD_CHANCE, 0)}.`,
      };
    case 'won':
      return { answer: 'Dir gehören alle Gebiete, du hast also gewonnen.' };
    case 'not-filled':
      return {};
    case 'out-of-range':
      return { problem: toolText.outOfRange(result.typed, result.least, result.most) };
    case 'too-few-for':
      return {
        problem: `Für ${and(result.continents.map(placeName))} brauchst du mindestens ${territoryCount(result.needed)}. Zähl sie mit.`,
      };
    case 'too-many-for':
      return {
        problem:
          result.continents.length > 0
            ? `Wenn du ${territoryCount(result.held)} hast, müssen dir noch mehr Kontinente ganz gehören. Kreuze jeden an.`
            : `Wenn du ${territoryCount(result.held)} hast, muss dir ein Kontinent ganz gehören. Kreuze jeden an, der dir gehört.`,
      };
    case 'three-wilds':
      return { problem: 'Im Spiel gibt es nur zwei Joker.' };
    case 'illegal':
      return { problem: result.violations.map(explain).join(' ') };
  }
}

/** For a question on dice that does not say whether it attacks or defends. */
export function tellBothSides({ count, dice }: ResultOf<'dice'>): string {
  if (dice.attacker === 0) {
    return 'Hast du 1 Einheit, darfst du mit einem Würfel verteidigen, aber nicht angreifen.';
  }
  return `Hast du ${armies(count)}, darfst du mit ${withDiceInWords(dice.attacker)} angreifen oder mit ${withDiceInWords(dice.defender)} verteidigen.`;
}

function tellSetValue({ armies: value, set, isBorrowed }: SetValue): string {
  if (typeof set !== 'number') {
    return new Set(set).size === 1
      ? `Dreimal ${cardList(set.slice(0, 1))} bringt ${armies(value)}.`
      : `${cardList(set)} bringen ${armies(value)}.`;
  }
  return isBorrowed
    ? `Nach der Regel von 1993 bringt der ${ordinal(set)} Kartensatz ${armies(value)}.`
    : `Der ${ordinal(set)} Kartensatz bringt ${armies(value)}.`;
}

function tellDice(side: Side, { count, dice }: ResultOf<'dice'>): string {
  if (dice[side] === 0) return 'Mit 1 Einheit darfst du nicht angreifen.';
  return `Mit ${armies(count)} darf ${ROLES[side]} ${diceInWords(dice[side])} nehmen.`;
}

function tellNewArmies({
  armies: total,
  territories,
  continents,
  traded,
  ...parts
}: NewArmies): Told {
  const terms = [
    `${parts.forTerritories} für Gebiete`,
    ...continents.map((name, at) => `${parts.forContinents[at]} für ${placeName(name)}`),
    ...parts.forSets.map((value) => `${number(value)} für einen Kartensatz`),
    ...(parts.forOwnCards > 0 ? [`${parts.forOwnCards} für die Karte deines eigenen Gebiets`] : []),
  ];
  const held = [territoryCount(territories), ...continents.map(placeName)];
  return {
    answer: `Du bekommst ${armies(total)}.`,
    sum: terms.length > 1 ? `Das sind ${and(terms)}.` : undefined,
    note: traded && noteOnSet(traded) ? `${tellSetValue(traded)} ${noteOnSet(traded)}` : undefined,
    summary: traded
      ? `Für ${and([...held, 'einen Kartensatz'])} bekommst du ${armies(total)}. ${tellSetValue(traded)}`
      : `Für ${and(held)} bekommst du ${armies(total)}.`,
  };
}

function tellHand({ cards, isSet, value }: ResultOf<'hand'>): Told {
  if (cards.length < CARDS_IN_SET) {
    return {
      answer:
        cards.length === 1
          ? 'Eine Karte ergibt keinen Kartensatz: Du brauchst drei.'
          : 'Zwei Karten ergeben keinen Kartensatz: Du brauchst drei.',
    };
  }
  if (isSet === 'unclear') {
    return {
      answer: `Nach der Regel von 1993 ergeben ${cardList(cards)} einen Kartensatz.`,
      note: 'Die Berichte über die aktuelle Ausgabe widersprechen sich darin, ob ein Joker zwei gleiche Karten braucht.',
    };
  }
  return {
    answer: isSet
      ? `${cardList(cards)} ergeben einen Kartensatz.`
      : `${cardList(cards)} ergeben keinen Kartensatz.`,
    note: value ? `Er bringt ${armies(value)}.` : undefined,
  };
}

function tellBorders({ territory, other, neighbors, board, called }: ResultOf<'borders'>): Told {
  const name = (it: Territory) =>
    called?.[it] ? `das Gebiet ${called[it]} (hier „${placeName(it)}“ genannt)` : asSubject(it);
  const borders = (subject: string, isMany: boolean) =>
    `${capitalize(subject)} ${isMany ? 'grenzen' : 'grenzt'} an ${and(neighbors.map(asObject))}.`;
  if (!other) {
    return {
      answer: borders(name(territory), isPlural(territory) && !called?.[territory]),
      note: BOARDS[board],
    };
  }
  const both = capitalize(`${name(territory)} und ${name(other)}`);
  return {
    answer: neighbors.includes(other)
      ? `${both} grenzen aneinander.`
      : `${both} grenzen nicht aneinander.`,
    note: `${borders(asSubject(territory), isPlural(territory))} ${BOARDS[board]}`,
  };
}

function noteOnSet({ isBorrowed, isStandardOnly }: SetValue): string {
  return [
    isBorrowed && TRACK_DECIDES,
    isStandardOnly && 'Mit Missionen oder in Teams entscheiden stattdessen die Symbole.',
  ]
    .filter(Boolean)
    .join(' ');
}
