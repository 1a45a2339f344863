import { BOX_TEXT } from './boxes.js';
import { armies } from './wording.js';
import type { BoxId } from '../../rules/edition.js';
import type { Armies } from '../../rules/side.js';

export const rulesText = {
  heading: 'Die Risiko-Regeln',
  ruling: 'Regel',
  more: 'Mehr zu dieser Regel',
  points: 'Was du darfst und was nicht',
  houseRule: (says: string) => `${says} (Unsere Hausregel.)`,
  houseRules: 'Hausregeln, die wir vorschlagen',
  sources: 'Quellen und andere Ausgaben',
  steps: 'Die sechs Schritte eines Wurfs',
  reference: 'Kurzübersicht',
  referenceFor: (box: BoxId | null) => `Kurzübersicht${box ? ` für ${BOX_TEXT[box].called}` : ''}`,
  print: 'Drucken',
  mistakes: 'Häufige Irrtümer',
  allRulings: 'Alle Regeln',
  summary: (answer: string) => `Risiko: ${answer}`,
  related: 'Verwandte Regeln',
  booklet:
    'Die Regeln geben in eigenen Worten die Anleitung der gewählten Ausgabe wieder, sonst die US-Anleitung von 1993. Andere Auflagen haben wir nicht geprüft.',
  notCovered:
    'Strategie, Online- und Turnierspiel sowie die meisten Regeln der Ableger behandeln wir nicht.',
};

export const figureText = {
  pairsWon: 'Anteil der Paare, die der Angreifer gewinnt',
  pairsLost: 'Anteil der Paare, die der Verteidiger gegen 3 Würfel verliert',
  needed: 'Nötige Einheiten im angreifenden Gebiet',
  defenders: 'Verteidiger',
  failure: 'Wie oft ein Angriff auf 1 Einheit scheitert',
  attackers: 'Einheiten des Angreifers',
  fails: 'Scheitert',
  about: 'Etwa',
  oneIn: (battles: string) => `1 von ${battles}`,
  editions: ({ attacker, defender }: Armies) =>
    `Die Varianten und die Chance, mit ${armies(attacker)} (eine bleibt zurück) ein Gebiet mit ${armies(defender)} zu erobern`,
  variant: 'Variante und Quelle',
  chance: 'Chance',
  continents: 'Was zu welchem Kontinent gehört',
  continent: (name: string, worth: number) => `${name} bringt ${worth}`,
  learn: 'Spielend lernen',
  follow: 'Echten Zug begleiten',
};
