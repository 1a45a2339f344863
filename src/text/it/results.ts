import { GOOD_CHANCE } from '../../odds/armies-needed.js';
import { BOX_TEXT } from './boxes.js';
import type { NewArmies, ToolResult, SetValue } from '../../rulebook/tools.js';
import { placeName, isPlural, listCards, thePlace } from './names.js';
import { and, armies, diceInWords, number, ROLES, thePercent, withArticle } from './wording.js';
import { capitalize } from '../formats.js';
import { type Card, CARDS_IN_SET } from '../../rules/cards.js';
import type { Territory } from '../../rules/map.js';
import { opponentOf, type Side } from '../../rules/side.js';
import { ordinal, territoryCount, toolText } from './tools.js';
import { explain } from './violations.js';
import type { Told } from '../told.js';

const TRACK_DECIDES =
  'Il tuo regolamento riporta solo i primi valori, quindi fa fede il tracciato sulla tua plancia.';

const BOARDS = {
  classic:
    'Questo vale per la plancia classica. Fa fede quella che hai sul tavolo, che può usare altri nomi.',
  italian:
    'I confini di RisiKo! li deduciamo dai valori del suo regolamento, quindi fa fede la plancia che hai sul tavolo.',
};

const CARD_PLURALS: Readonly<Record<Card, string>> = {
  infantry: 'fanti',
  cavalry: 'cavalieri',
  artillery: 'cannoni',
  wild: 'jolly',
};

type ResultOf<Kind> = Extract<ToolResult, { kind: Kind }>;

export function tellResult(result: ToolResult): Told {
  switch (result.kind) {
    case 'dice':
      return {
        answer: tellDice(result.side, result),
        note: tellDice(opponentOf(result.side), result),
      };
    case 'starting-armies':
      return {
        answer: `Con ${result.players} giocatori, ognuno parte con ${armies(result.armies)}.`,
        note: result.others
          .map(({ box, armies: count }) =>
            count
              ? `Con ${BOX_TEXT[box].called} sono ${count}.`
              : `Con ${BOX_TEXT[box].called} non si può giocare in così tanti.`,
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
        answer: `${capitalize(thePlace(result.territory))} ${isPlural(result.territory) ? 'si trovano' : 'si trova'} in ${placeName(result.continent)}.`,
      };
    case 'borders':
      return tellBorders(result);
    case 'armies-needed':
      return {
        answer: `Servono ${armies(result.armies)} per avere ${thePercent(GOOD_CHANCE)} di probabilità.`,
        note: `Ne servono ${and(result.others.map((it) => `${number(it.armies)} per ${thePercent(it.chance)}`))}. È compresa l’armata che resta indietro.`,
        summary: `Contro ${result.defenders.map(armies).join(', poi ')}, servono ${armies(result.armies)} per avere ${thePercent(GOOD_CHANCE)} di probabilità.`,
      };
    case 'won':
      return { answer: 'Tutti i territori sono tuoi, quindi hai vinto.' };
    case 'not-filled':
      return {};
    case 'out-of-range':
      return { problem: toolText.outOfRange(result.typed, result.least, result.most) };
    case 'too-few-for':
      return {
        problem: `Per avere ${and(result.continents.map(thePlace))} servono almeno ${territoryCount(result.needed)}. Conta anche quelli.`,
      };
    case 'too-many-for':
      return {
        problem:
          result.continents.length > 0
            ? `Con ${territoryCount(result.held)} hai per forza altri continenti interi. Spunta tutti quelli che hai.`
            : `Con ${territoryCount(result.held)} hai per forza un continente intero. Spunta tutti quelli che hai.`,
      };
    case 'three-wilds':
      return { problem: 'Nel mazzo ci sono solo due jolly.' };
    case 'illegal':
      return { problem: result.violations.map(explain).join(' ') };
  }
}

/** For a question on dice that does not say whether it attacks or defends. */
export function tellBothSides({ count, dice }: ResultOf<'dice'>): string {
  if (dice.attacker === 0) {
    return 'Con 1 armata puoi difenderti con un dado, ma non puoi attaccare.';
  }
  return `Con ${armies(count)} puoi attaccare con ${diceInWords(dice.attacker)} o difenderti con ${diceInWords(dice.defender)}.`;
}

function tellSetValue({ armies: value, set, isBorrowed }: SetValue): string {
  if (typeof set !== 'number') {
    const [first] = set;
    return first && new Set(set).size === 1
      ? `Tre ${CARD_PLURALS[first]} valgono ${armies(value)}.`
      : `${capitalize(listCards(set))} valgono ${armies(value)}.`;
  }
  return isBorrowed
    ? `Secondo la regola del 1993, ${withArticle(ordinal(set))} tris vale ${armies(value)}.`
    : `${capitalize(withArticle(ordinal(set)))} tris vale ${armies(value)}.`;
}

function tellDice(side: Side, { count, dice }: ResultOf<'dice'>): string {
  if (dice[side] === 0) return 'Con 1 armata non puoi attaccare.';
  return `Con ${armies(count)} ${ROLES[side]} può lanciare ${diceInWords(dice[side])}.`;
}

function tellNewArmies({
  armies: total,
  territories,
  continents,
  traded,
  ...parts
}: NewArmies): Told {
  const terms = [
    `${parts.forTerritories} per i territori`,
    ...continents.map((name, at) => `${parts.forContinents[at]} per ${thePlace(name)}`),
    ...parts.forSets.map((value) => `${number(value)} per un tris`),
    ...(parts.forOwnCards > 0 ? [`${parts.forOwnCards} di bonus per le carte`] : []),
  ];
  const held = and([territoryCount(territories), ...continents.map(thePlace)]);
  return {
    answer: `Ricevi ${armies(total)}.`,
    sum: terms.length > 1 ? `Sono ${and(terms)}.` : undefined,
    note: traded && noteOnSet(traded) ? `${tellSetValue(traded)} ${noteOnSet(traded)}` : undefined,
    summary: traded
      ? `Con ${held}, più un tris, ricevi ${armies(total)}. ${tellSetValue(traded)}`
      : `Con ${held} ricevi ${armies(total)}.`,
  };
}

function tellHand({ cards, isSet, value }: ResultOf<'hand'>): Told {
  if (cards.length < CARDS_IN_SET) {
    return {
      answer:
        cards.length === 1
          ? 'Una carta non fa un tris: ne servono tre.'
          : 'Due carte non fanno un tris: ne servono tre.',
    };
  }
  if (isSet === 'unclear') {
    return {
      answer: `Secondo la regola del 1993, ${listCards(cards)} formano un tris.`,
      note: 'Per l’edizione attuale le fonti sono discordi: non è chiaro se al jolly servano due carte uguali.',
    };
  }
  return {
    answer: isSet
      ? `${capitalize(listCards(cards))} formano un tris.`
      : `${capitalize(listCards(cards))} non formano un tris.`,
    note: value ? `Vale ${armies(value)}.` : undefined,
  };
}

function tellBorders({ territory, other, neighbors, board, called }: ResultOf<'borders'>): Told {
  const name = (it: Territory) =>
    called?.[it] ? `${thePlace(it)} (su altre plance «${called[it]}»)` : thePlace(it);
  const borders = `${isPlural(territory) ? 'confinano' : 'confina'} con ${and(neighbors.map(placeName))}`;
  if (!other) {
    return { answer: `${capitalize(name(territory))} ${borders}.`, note: BOARDS[board] };
  }
  return {
    answer: neighbors.includes(other)
      ? `${capitalize(name(territory))} e ${name(other)} sono confinanti.`
      : `${capitalize(name(territory))} e ${name(other)} non sono confinanti.`,
    note: `${capitalize(thePlace(territory))} ${borders}. ${BOARDS[board]}`,
  };
}

function noteOnSet({ isBorrowed, isStandardOnly }: SetValue): string {
  return [
    isBorrowed && TRACK_DECIDES,
    isStandardOnly && 'Con gli obiettivi o a squadre decidono invece i simboli.',
  ]
    .filter(Boolean)
    .join(' ');
}
