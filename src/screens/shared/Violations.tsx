import { useWords } from '../../components/parts.js';
import { Notice } from '../../components/Notice.js';
import type { Violation } from '../../rules/violation.js';
import { rulingBrokenBy, variantsAllowing, worthExplaining } from '../../tutor/violation-ruling.js';
import { Citation } from './Citation.js';
import { VariantSwitches } from './VariantSwitches.js';

interface Props {
  readonly violations: readonly Violation[];
  /** With no label or citation, to fit above the keys. */
  readonly isBrief?: boolean;
  readonly lead?: string;
}

export function Violations({ violations, isBrief = false, lead }: Props) {
  const { explain, notAllowed } = useWords();
  // The shell explains an unknown variant, on every screen.
  const shown = worthExplaining(violations).filter(({ code }) => code !== 'unknown-variant');
  if (shown.length === 0) return null;

  return (
    <Notice tone="bad" label={isBrief ? undefined : notAllowed} urgent>
      {shown.map((violation, at) => {
        const ruling = rulingBrokenBy(violation);
        return (
          <div key={at}>
            <p>
              {lead && at === 0 && <b>{`${lead} `}</b>}
              <span>{`${explain(violation)} `}</span>
              {ruling && !isBrief && <Citation ruling={ruling} />}
            </p>
            <LegalElsewhere violation={violation} isBrief={isBrief} />
          </div>
        );
      })}
    </Notice>
  );
}

/** Offers the variants under which the input would be legal. */
function LegalElsewhere({
  violation,
  isBrief,
}: {
  readonly violation: Violation;
  readonly isBrief: boolean;
}) {
  const { legalUnder } = useWords();
  const variants = variantsAllowing(violation);
  if (variants.length === 0) return null;

  return (
    <>
      {!isBrief && <p>{legalUnder(variants)}</p>}
      <VariantSwitches variants={variants} />
    </>
  );
}
