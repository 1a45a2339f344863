import { BOX_TEXT } from './boxes.js';
import type { BoxId } from '../../rules/edition.js';
import type { Armies } from '../../rules/side.js';

export const rulesText = {
  heading: 'Le regole di Risk e RisiKo!',
  ruling: 'Regola',
  more: 'Altro su questa regola',
  points: 'Che cosa puoi e non puoi fare',
  houseRule: (says: string) => `${says} (È una nostra regola della casa.)`,
  houseRules: 'Regole della casa che consigliamo',
  sources: 'Fonti e altre edizioni',
  steps: 'I sei passi di un lancio',
  reference: 'Promemoria',
  referenceFor: (box: BoxId | null) => `Promemoria${box ? ` per ${BOX_TEXT[box].called}` : ''}`,
  print: 'Stampa',
  mistakes: 'Errori comuni',
  allRulings: 'Tutte le regole',
  // Names no game, because the answer may be for Risk or for RisiKo!.
  summary: (answer: string) => `Risk Dice Tutor: ${answer}`,
  related: 'Regole collegate',
  booklet:
    'Le regole riportano con parole nostre il regolamento dell’edizione scelta, o altrimenti quello statunitense del 1993. Non abbiamo controllato altre ristampe.',
  notCovered:
    'Non trattiamo la strategia, il gioco online, i tornei e la maggior parte delle regole dei giochi derivati.',
};

export const figureText = {
  pairsWon: 'Quota di confronti vinti dall’attaccante',
  pairsLost: 'Quota di confronti persi dal difensore contro 3 dadi',
  needed: 'Armate necessarie sul territorio che attacca',
  defenders: 'Difensori',
  failure: 'Quanto spesso fallisce un attacco contro 1 armata',
  attackers: 'Armate in attacco',
  fails: 'Fallisce',
  about: 'Circa',
  oneIn: (battles: string) => `1 su ${battles}`,
  editions: ({ attacker, defender }: Armies) =>
    `Le varianti, e la probabilità che ${attacker} armate (una resta indietro) conquistino un territorio difeso da ${defender}`,
  variant: 'Variante e fonte',
  chance: 'Probabilità',
  continents: 'I territori di ogni continente',
  continent: (name: string, worth: number) => `${name} vale ${worth}`,
  learn: 'Impara giocando',
  follow: 'Segui un turno vero',
};
