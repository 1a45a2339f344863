import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import type { Violation } from '../../rules/violation.js';
import { chooseVariant } from '../../store/settings.js';
import { inTurn, type Action } from '../../store/state.js';
import { variantText } from '../../text/variants.js';
import { explain, legalUnder, notAllowed } from '../../text/violations.js';
import { rulingBrokenBy, variantsAllowing, worthExplaining } from '../../tutor/violation-ruling.js';
import { useAct } from '../context.js';
import { Citation } from './Citation.js';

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

/** Offers the variants under which a violation is none. `afterSwitch` follows the switch. */
export function LegalElsewhere({
  violation,
  afterSwitch = inTurn(),
}: {
  readonly violation: Violation;
  readonly afterSwitch?: Action;
}) {
  const act = useAct();
  const variants = variantsAllowing(violation);
  if (variants.length === 0) return null;

  return (
    <>
      <p>{legalUnder(variants)}</p>
      <div className="row" style={{ columnGap: 20 }}>
        {variants.map((id) => (
          <Button key={id} look="link" onClick={() => act(inTurn(chooseVariant(id), afterSwitch))}>
            {variantText.switchTo(id)}
          </Button>
        ))}
      </div>
    </>
  );
}
