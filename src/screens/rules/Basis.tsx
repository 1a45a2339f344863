import { RULINGS, differsFromClassic, type RulingId } from '../../rulebook/rulebook.js';
import { rulesText as text } from '../../text/rules-page.js';
import { readRuling } from '../../text/shell.js';
import { basisOf, citationOf } from '../../text/source.js';
import { VARIANT_TEXT } from '../../text/variants.js';
import { useVariant } from '../context.js';

/** What a ruling rests on, in the rules in force. */
export function Basis({ id }: { readonly id: RulingId }) {
  const variant = useVariant();
  const ruling = RULINGS[id];
  const parts = differsFromClassic(id, variant)
    ? [
        text.differs(variant),
        ruling.basis.includes('math') ? basisOf(ruling) : VARIANT_TEXT[variant].source,
      ]
    : [basisOf(ruling), citationOf(ruling)];
  return <p className="label">{parts.filter(Boolean).join(' · ')}</p>;
}

export function Pages({ id }: { readonly id: RulingId }) {
  return <span>{citationOf(RULINGS[id]) ?? readRuling}</span>;
}
