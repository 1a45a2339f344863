import { Notice } from '../../components/Notice.js';
import type { Violation } from '../../rules/violation.js';
import { explain, legalUnder, notAllowed } from '../../text/violations.js';
import { rulingBrokenBy, variantsAllowing, worthExplaining } from '../../tutor/violation-ruling.js';
import { Citation } from './Citation.js';
import { VariantSwitches } from './VariantSwitches.js';

export function Violations({ violations }: { readonly violations: readonly Violation[] }) {
  // The shell explains an unknown variant, on every screen.
  const shown = worthExplaining(violations).filter(({ code }) => code !== 'unknown-variant');
  if (shown.length === 0) return null;

  return (
    <Notice tone="bad" label={notAllowed} urgent>
      {shown.map((violation, at) => {
        const ruling = rulingBrokenBy(violation);
        return (
          <div key={at}>
            <p>
              {explain(violation)} {ruling && <Citation ruling={ruling} />}
            </p>
            <LegalElsewhere violation={violation} />
          </div>
        );
      })}
    </Notice>
  );
}

/** Offers the variants under which a violation is none. */
export function LegalElsewhere({ violation }: { readonly violation: Violation }) {
  const variants = variantsAllowing(violation);
  if (variants.length === 0) return null;

  return (
    <>
      <p>{legalUnder(variants)}</p>
      <VariantSwitches variants={variants} />
    </>
  );
}
