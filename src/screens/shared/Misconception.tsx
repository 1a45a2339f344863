import { Callout, Correction } from '../../components/Callout.js';
import { VARIANTS, type VariantId } from '../../rules/variant.js';
import { MISCONCEPTIONS, type MisconceptionId } from '../../tutor/misconception.js';
import { Citation } from './Citation.js';
import { useWords } from '../../components/parts.js';

interface Props {
  readonly id: MisconceptionId;
  readonly variant: VariantId;
}

function useCorrection({ id, variant }: Props) {
  const { belief, truth } = useWords().MISCONCEPTION_TEXT[id];
  return { belief, truth: truth(VARIANTS[variant]) };
}

/** A misconception as a boxed, labeled call-out. */
export function CommonMistake({
  isCited = true,
  ...props
}: Props & { readonly isCited?: boolean }) {
  return (
    <Callout {...useCorrection(props)}>
      {isCited && <Citation ruling={MISCONCEPTIONS[props.id].ruling} />}
    </Callout>
  );
}

/** A misconception as a plain paragraph. */
export function Misconception(props: Props) {
  return (
    <Correction {...useCorrection(props)}>
      <Citation ruling={MISCONCEPTIONS[props.id].ruling} />
    </Correction>
  );
}
