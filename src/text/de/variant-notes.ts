import { type VariantId } from '../../rules/variant.js';
import { rulesOf } from './variants.js';

interface VariantText {
  readonly change: string;
  readonly source: string;
  readonly limits?: string;
}

const APP_SOURCE = 'App RISK: Global Domination, Hilfeseiten des Herstellers';
const LEGACY_SOURCE = 'Anleitung von Risk Legacy, S. 11';
const LEGACY_LIMITS =
  'Ein veränderter Würfel bleibt im Bereich von 1 bis 6, danach werden die Würfel neu sortiert. Raketen, Fähigkeiten der Fraktionen und versiegelte Inhalte sind nicht berücksichtigt.';
const HIGHEST_DIE_LIMITS = `Von zwei gleichen Würfeln ist nur einer der höchste. Ein einzelner Würfel gilt als der höchste, so legen es Spieler aus. ${LEGACY_LIMITS}`;

export const VARIANT_TEXT: Readonly<Record<VariantId, VariantText>> = {
  classic: { change: 'Das US-Standardspiel.', source: 'US-Anleitung, 1993' },
  risiko: {
    change:
      'Der Verteidiger nimmt bis zu drei Würfel und sagt sie an, bevor der Angreifer würfelt.',
    source: 'Italienische RisiKo!-Anleitung, S. 8',
  },
  capital: {
    change: 'Wer eine Hauptstadt verteidigt, nimmt bis zu drei Würfel.',
    source: APP_SOURCE,
    limits: 'In der Brettspiel-Variante Capital Risk gibt es diese Regel nicht.',
  },
  zombies: {
    change: 'Gegen verteidigende Zombies gewinnt bei Gleichstand der Angreifer.',
    source: APP_SOURCE,
    limits: 'Angriffe von Zombies sind nicht berücksichtigt.',
  },
  'legacy-bunker': {
    change: 'Der höchste Würfel des Verteidigers zählt 1 mehr.',
    source: `${LEGACY_SOURCE}, und Narbenkarte`,
    limits: HIGHEST_DIE_LIMITS,
  },
  'legacy-ammo-shortage': {
    change: 'Der höchste Würfel des Verteidigers zählt 1 weniger.',
    source: `${LEGACY_SOURCE}, und Narbenkarte`,
    limits: HIGHEST_DIE_LIMITS,
  },
  'legacy-fortified': {
    change: 'Jeder Würfel des Verteidigers zählt 1 mehr.',
    source: LEGACY_SOURCE,
    limits: `${LEGACY_LIMITS} Die Chancen setzen voraus, dass sich die Befestigung nicht abnutzt.`,
  },
};

export const variantNoteText = {
  inForce: (id: VariantId) => `${rulesOf(id)}. ${VARIANT_TEXT[id].change}`,
  source: (id: VariantId) => `Quelle: ${VARIANT_TEXT[id].source}.`,
};
