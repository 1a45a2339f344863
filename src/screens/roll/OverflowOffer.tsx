import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { VARIANTS } from '../../rules/variant.js';
import { absorbOverflow, dropOverflow, startOverflowRoll } from '../../store/roll-actions.js';
import { rollText as text } from '../../text/roll.js';
import { useAct, useTutor, useVariant } from '../context.js';
import { LegalElsewhere } from '../shared/Violations.js';

export function OverflowOffer() {
  const act = useAct();
  const { overflow, thrown } = useTutor((state) => state.roll);
  const { mostDice } = VARIANTS[useVariant()];
  if (!overflow) return null;

  const { side, faces } = overflow;
  const most = mostDice[side];
  const isOneDie = faces.attacker.length + faces.defender.length === 1;

  return (
    <Notice urgent>
      <p>
        <b>{text.full(side, most)}</b>
      </p>
      <div className="row fill">
        <Button look="primary" onClick={() => act(startOverflowRoll)}>
          {text.startNewRoll(faces)}
        </Button>
        <Button onClick={() => act(dropOverflow)}>{text.keepRoll}</Button>
      </div>
      {isOneDie && (
        <LegalElsewhere
          violation={{ code: 'too-many-dice', side, dice: thrown[side].length + 1, most }}
          afterSwitch={absorbOverflow}
        />
      )}
    </Notice>
  );
}
