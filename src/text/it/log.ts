import { armies, counted, number } from './wording.js';
import type { Outcome } from '../../rules/battle.js';
import { type BySide, type Losses } from '../../rules/side.js';
import { lossesInShort } from './verdict.js';

export const logText = {
  heading: 'I lanci di questo turno',
  empty: 'Non è stato ancora lanciato nessun dado.',
  totals: ({ attacker, defender }: Losses) =>
    `In tutto l’attaccante ha perso ${armies(attacker)} e i difensori ${number(defender)}.`,
  battle: (place: number, outcome: Outcome | null) =>
    `Battaglia ${place}${outcome ? { captured: ': conquista', repelled: ': attacco respinto' }[outcome] : ''}`,
  roll: (count: number) => `Lancio ${number(count)}`,
  left: ({ attacker, defender }: BySide<number | null>, losses: Losses) =>
    attacker === null || defender === null
      ? lossesInShort(losses)
      : `Restano ${number(attacker)} contro ${number(defender)}`,
  recounted: ({ attacker, defender }: BySide<number | null>) =>
    attacker === null || defender === null
      ? 'Qui le armate sono state ricontate.'
      : `Secondo il tuo conteggio, questo lancio è iniziato con ${armies(attacker)} contro ${number(defender)}.`,
  noSuchRoll: 'In questo turno quel lancio non c’è.',
  earlier: (count: number) => `Mostra ${counted(count, 'lancio precedente', 'lanci precedenti')}`,
  back: 'Torna ai lanci fatti',
};
