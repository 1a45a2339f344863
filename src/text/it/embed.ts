import { and, armies, number, percent, quoted, ROLES } from './wording.js';
import type { LegalBattle, LegalRoute } from '../../rules/check.js';
import { VARIANTS, isStandard, type VariantId } from '../../rules/variant.js';
import { PRODUCT_NAME } from '../product.js';
import { byWhichDice } from './variants.js';

/** What stands in for a widget that cannot run. */
export const plainText = {
  link: `Provalo in ${PRODUCT_NAME}`,
  inShort: (variant: VariantId) =>
    `A Risk i dadi più alti si confrontano a due a due, e ogni confronto perso costa un’armata. In caso di pareggio vince ${ROLES[VARIANTS[variant].tiesGoTo]}.${byWhichDice(variant)}`,
  battle({ armies: { attacker, defender }, stopAt, variant }: LegalBattle, win: number) {
    const stopping = stopAt > 1 ? ` e fermandosi a ${number(stopAt)}` : '';
    const chance = attacker <= stopAt ? '0%' : percent(win);
    return `A Risk, attaccando con ${armies(attacker)} un territorio difeso da ${number(defender)}${stopping}, la probabilità di conquistarlo è pari a ${chance}.${byWhichDice(variant)}`;
  },
  route({ attacker, defenders, variant }: LegalRoute, stopAt: number, win: number) {
    const stopping = stopAt > 1 ? ` e fermandosi a ${number(stopAt)}` : '';
    return `A Risk, attaccando con ${armies(attacker)} dei territori difesi da ${and(defenders.map(number))}, uno dopo l’altro${stopping}, la probabilità di conquistarli tutti è pari a ${win > 0 ? percent(win) : '0%'}.${byWhichDice(variant)}`;
  },
  lesson: (title: string, takeaway: string, variant: VariantId) =>
    `${title}. ${takeaway}${isStandard(variant) ? '' : ' Questo vale con le regole classiche.'}`,
  brazil:
    'Combatti un’intera battaglia di Risk per il Brasile: scegli i dadi, lancia, togli le perdite e occupa il territorio.',
  campaign: 'Conquista il Sud America in tre turni.',
  course: 'Impara Risk giocando: brevi lezioni sui dadi e poi turni interi su una piccola mappa.',
  setUp:
    'Per iniziare una partita, contate le armate, dividetevi i territori e mescolate le carte.',
  reference: 'Questo è un promemoria delle regole del gioco.',
  allRules: 'Ecco le regole di Risk e RisiKo!, una domanda alla volta.',
  topic: (name: string) => `Ecco le regole di Risk e RisiKo! alla voce «${name}».`,
  ask: (query: string) =>
    query
      ? `Il tutor risponde a ${quoted(query)}.`
      : 'Chiedi con parole tue una regola qualsiasi di Risk e RisiKo!',
  turn: 'Un turno ha quattro fasi: ricevi i rinforzi, attacchi, fai lo spostamento strategico e, se è caduto un territorio, peschi una carta.',
};

export const faqText = {
  title: 'Domande e risposte sulle regole di Risk e RisiKo!',
  description:
    'Chi vince in caso di pareggio, quanti dadi lancia ciascuno e le altre regole di Risk e RisiKo!, con esempi animati.',
  intro: 'Tutte le regole, a partire dai dadi, ciascuna con la pagina su cui si basa.',
  topics: 'Argomenti',
  about: 'Questa pagina è in semplice HTML, e i suoi esempi sono il tutor incorporato.',
  embed: 'Incorporane uno nel tuo sito',
  pages: 'Ogni regola in una pagina a sé',
};

export const pageText = {
  title: (question: string) => `${question} · Regole di Risk e RisiKo!`,
  play: 'Guardalo passo per passo',
  tool: 'Calcolalo per la tua partita',
  ask: 'Chiedi con parole tue',
  classic: 'Questo vale con le regole classiche.',
  needsScripts: 'Per avviare questo esempio serve JavaScript.',
  inRisiko: (says: string) => `Nel RisiKo! italiano: ${says}`,
  askAnother: 'Fai un’altra domanda',
  read: 'Leggi le regole di Risk e RisiKo!',
  languages: 'Questa pagina in altre lingue',
};
