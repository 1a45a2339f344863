import { VARIANTS, type VariantId } from '../../rules/variant.js';
import { calloutText as text } from '../../text/misconceptions.js';
import { MISCONCEPTIONS, type MisconceptionId } from '../../tutor/misconception.js';
import { Citation } from './Citation.js';

interface Props {
  readonly id: MisconceptionId;
  readonly variant: VariantId;
}

export function Correction({ id, variant }: Props) {
  return (
    <p>
      <b>{text.belief(id)}</b> {text.correction(id, VARIANTS[variant])}{' '}
      <Citation ruling={MISCONCEPTIONS[id].ruling} />
    </p>
  );
}
