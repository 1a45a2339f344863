import { armies, counted, number } from './wording.js';
import type { Outcome } from '../../rules/battle.js';
import { type BySide, type Losses } from '../../rules/side.js';
import { lossesInShort } from './verdict.js';

export const logText = {
  heading: 'Die Würfe dieses Zugs',
  empty: 'Es wurde noch nicht gewürfelt.',
  totals: ({ attacker, defender }: Losses) =>
    `Der Angreifer hat insgesamt ${armies(attacker)} verloren, die Verteidiger ${number(defender)}.`,
  battle: (place: number, outcome: Outcome | null) =>
    `Kampf ${place}${outcome ? { captured: ': erobert', repelled: ': gehalten' }[outcome] : ''}`,
  roll: (count: number) => `Wurf ${number(count)}`,
  left: ({ attacker, defender }: BySide<number | null>, losses: Losses) =>
    attacker === null || defender === null
      ? lossesInShort(losses)
      : `noch ${number(attacker)} gegen ${number(defender)}`,
  recounted: ({ attacker, defender }: BySide<number | null>) =>
    attacker === null || defender === null
      ? 'Hier wurden die Einheiten neu gezählt.'
      : `Nach deiner Zählung der Einheiten stand es vor diesem Wurf ${number(attacker)} gegen ${number(defender)}.`,
  noSuchRoll: 'Diesen Wurf gibt es in diesem Zug nicht.',
  earlier: (count: number) => `${counted(count, 'früheren Wurf', 'frühere Würfe')} zeigen`,
  back: 'Zurück zum Verlauf',
};
