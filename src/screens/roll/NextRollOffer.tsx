import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { SIDES } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import {
  backToLastRoll,
  rollFromLateDice,
  startOverflowRoll,
  startRollFromLateDice,
} from '../../store/next-roll.js';
import { dropOverflow } from '../../store/roll-actions.js';
import { rollText as text } from '../../text/roll.js';
import { useAct, useTutor, useVariant } from '../context.js';
import { LegalElsewhere } from '../shared/Violations.js';

/** Keeps one roll apart from the next: offers to move on with taps that do not fit, or to go back. */
export function NextRollOffer() {
  const act = useAct();
  const roll = useTutor((state) => state.roll);
  const variant = useVariant();
  const late = rollFromLateDice({ roll, variant });
  const startWithLate = late && (
    <Button look="primary" onClick={() => act(startRollFromLateDice)}>
      {text.startNewRoll(late.thrown)}
    </Button>
  );

  if (roll.overflow) {
    const { side, faces } = roll.overflow;
    const most = VARIANTS[variant].mostDice[side];
    const dice = roll.thrown[side].length + 1;
    return (
      <Notice urgent>
        <p>
          <b>{text.full(side, most)}</b>
        </p>
        <div className="row fill">
          {startWithLate}
          <Button look={late ? 'plain' : 'primary'} onClick={() => act(startOverflowRoll)}>
            {text.startNewRoll(faces)}
          </Button>
          <Button onClick={() => act(dropOverflow)}>{text.keepRoll}</Button>
        </div>
        {faces.attacker.length + faces.defender.length === 1 && (
          <LegalElsewhere violation={{ code: 'too-many-dice', side, dice, most }} />
        )}
      </Notice>
    );
  }
  if (late) return startWithLate;
  const isBetweenRolls =
    roll.last !== null && SIDES.every((side) => roll.thrown[side].length === 0);
  return (
    isBetweenRolls && (
      <Button look="link" onClick={() => act(backToLastRoll)}>
        {text.lastRoll}
      </Button>
    )
  );
}
