import { rulesText as text } from '../../text/rules-page.js';
import { differsFromClassic } from '../../text/rulings.js';
import { basisOf, citationOf } from '../../text/source.js';
import { VARIANT_TEXT } from '../../text/variants.js';
import { RULINGS } from '../../tutor/ruling-table.js';
import type { RulingId } from '../../tutor/ruling.js';
import { useVariant } from '../context.js';

/** What a ruling rests on, in the rules in force. */
export function Basis({ id }: { readonly id: RulingId }) {
  const variant = useVariant();
  const ruling = RULINGS[id];
  const parts = differsFromClassic(id, variant)
    ? [
        text.differs(variant),
        ruling.topic === 'odds' ? basisOf(ruling) : VARIANT_TEXT[variant].source,
      ]
    : [basisOf(ruling), citationOf(ruling)];
  return <p className="label">{parts.filter(Boolean).join(' · ')}</p>;
}
