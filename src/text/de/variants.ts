import type { ExpertOption } from '../../rules/expert.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { OPTION_TEXT } from './expert.js';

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

export const VARIANT_NAMES: Readonly<Record<VariantId, string>> = {
  classic: 'Klassisch',
  risiko: 'RisiKo!',
  capital: 'Hauptstadt (App)',
  zombies: 'Zombies (App)',
  'legacy-bunker': 'Legacy: Bunker',
  'legacy-ammo-shortage': 'Legacy: Munitionsmangel',
  'legacy-fortified': 'Legacy: Befestigung',
};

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

const rulesOf = (id: VariantId) =>
  isStandard(id) ? 'Klassische Regeln' : `Regeln für „${VARIANT_NAMES[id]}“`;

/** Whatever departs from the standard game, by name. */
export function rulesInForce(id: VariantId, options: readonly ExpertOption[] = []): string[] {
  return [
    ...(isStandard(id) ? [] : [rulesOf(id)]),
    ...options.map((option) => OPTION_TEXT[option].name),
  ];
}

export const variantText = {
  special: 'Sonderkampf',
  usual: 'Keiner',
  backToUsual: 'Wieder normal würfeln',
  inForce: (id: VariantId) => `${rulesOf(id)}. ${VARIANT_TEXT[id].change}`,
  source: (id: VariantId) => `Quelle: ${VARIANT_TEXT[id].source}.`,
  switchTo: (id: VariantId) => `${rulesOf(id)} nutzen`,
};

/** A closing sentence, with its leading space, for a figure that other dice than the classic ones gave. */
export function byWhichDice(id: VariantId): string {
  return isStandard(id) ? '' : ` Das gilt nach den ${rulesOf(id)}.`;
}
