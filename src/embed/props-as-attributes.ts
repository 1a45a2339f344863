import { attributesFrom, type Attributes } from './attributes.js';
import type { RiskTutorProps } from './props.js';

export function propsAsAttributes(props: RiskTutorProps): Attributes {
  return attributesFrom((name) => {
    const value = props[name === 'stop-at' ? 'stopAt' : name];
    if (value === undefined || value === null) return null;
    if (typeof value !== 'object') return String(value);
    // Commas keep a negative face apart from its neighbor, for the check to name.
    if ('length' in value) return value.join(name === 'armies' ? '-' : ',');
    return `${value.attacker ?? ''}-${value.defender ?? ''}`;
  });
}
