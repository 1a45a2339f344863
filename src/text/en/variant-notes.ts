import { type VariantId } from '../../rules/variant.js';
import { VARIANT_NAMES } from './variants.js';

interface VariantText {
  readonly change: string;
  readonly source: string;
  readonly limits?: string;
}

const APP_SOURCE = 'RISK: Global Domination app, its maker’s support pages';
const LEGACY_SOURCE = 'Risk Legacy rulebook, p. 11';
const LEGACY_LIMITS =
  'A changed die stays within 1 to 6, and the dice are then sorted again. Missiles, faction powers and sealed content are left out.';
const HIGHEST_DIE_LIMITS = `Of two equal dice only one is the highest; a lone die counts as the highest, which is a players’ reading. ${LEGACY_LIMITS}`;

export const VARIANT_TEXT: Readonly<Record<VariantId, VariantText>> = {
  classic: { change: 'The standard US game.', source: 'US rules, 1993' },
  risiko: {
    change: 'The defender rolls up to three dice, and announces before the attacker rolls.',
    source: 'Italian RisiKo! booklet, p. 8',
  },
  capital: {
    change: 'The defender of a capital rolls up to three dice.',
    source: APP_SOURCE,
    limits: 'The board game’s Capital Risk has no such rule.',
  },
  zombies: {
    change: 'The attacker wins ties against defending zombies.',
    source: APP_SOURCE,
    limits: 'Attacks by zombies are not modeled.',
  },
  'legacy-bunker': {
    change: 'The highest defense die gains 1.',
    source: `${LEGACY_SOURCE}, and scar card`,
    limits: HIGHEST_DIE_LIMITS,
  },
  'legacy-ammo-shortage': {
    change: 'The highest defense die loses 1.',
    source: `${LEGACY_SOURCE}, and scar card`,
    limits: HIGHEST_DIE_LIMITS,
  },
  'legacy-fortified': {
    change: 'Every defense die gains 1.',
    source: LEGACY_SOURCE,
    limits: `${LEGACY_LIMITS} Odds assume that the fortification does not wear out.`,
  },
};

export const variantNoteText = {
  inForce: (id: VariantId) => `${VARIANT_NAMES[id]} rules. ${VARIANT_TEXT[id].change}`,
  source: (id: VariantId) => `Source: ${VARIANT_TEXT[id].source}.`,
};
