import { type VariantId } from '../../rules/variant.js';
import { VARIANT_NAMES } from './variants.js';

interface VariantText {
  readonly change: string;
  readonly source: string;
  readonly limits?: string;
}

const APP_SOURCE = 'App RISK: Global Domination, pagine di assistenza del produttore';
const LEGACY_SOURCE = 'Regolamento di Risk Legacy, p. 11';
const LEGACY_LIMITS =
  'Un dado modificato resta tra 1 e 6, e poi i dadi si riordinano. Sono esclusi i missili, i poteri delle fazioni e i contenuti sigillati.';
const HIGHEST_DIE_LIMITS = `Tra due dadi uguali, solo uno è il più alto; un dado singolo conta come il più alto, secondo un’interpretazione dei giocatori. ${LEGACY_LIMITS}`;

export const VARIANT_TEXT: Readonly<Record<VariantId, VariantText>> = {
  classic: { change: 'Il gioco standard degli Stati Uniti.', source: 'Regolamento USA, 1993' },
  risiko: {
    change: 'Il difensore lancia fino a tre dadi e li dichiara prima che l’attaccante lanci.',
    source: 'Regolamento italiano di RisiKo!, p. 8',
  },
  capital: {
    change: 'Chi difende una capitale lancia fino a tre dadi.',
    source: APP_SOURCE,
    limits: 'Nel gioco da tavolo, Capital Risk non ha questa regola.',
  },
  zombies: {
    change: 'Contro gli zombi in difesa, in caso di pareggio vince l’attaccante.',
    source: APP_SOURCE,
    limits: 'Gli attacchi degli zombi non sono simulati.',
  },
  'legacy-bunker': {
    change: 'Il dado di difesa più alto aumenta di 1.',
    source: `${LEGACY_SOURCE}, e carta cicatrice`,
    limits: HIGHEST_DIE_LIMITS,
  },
  'legacy-ammo-shortage': {
    change: 'Il dado di difesa più alto diminuisce di 1.',
    source: `${LEGACY_SOURCE}, e carta cicatrice`,
    limits: HIGHEST_DIE_LIMITS,
  },
  'legacy-fortified': {
    change: 'Ogni dado di difesa aumenta di 1.',
    source: LEGACY_SOURCE,
    limits: `${LEGACY_LIMITS} Le probabilità presuppongono che la fortificazione non si esaurisca.`,
  },
};

export const variantNoteText = {
  inForce: (id: VariantId) => `Regole «${VARIANT_NAMES[id]}». ${VARIANT_TEXT[id].change}`,
  source: (id: VariantId) => `Fonte: ${VARIANT_TEXT[id].source}.`,
};
