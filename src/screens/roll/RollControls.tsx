import { Button } from '../../components/Button.js';
import { Keys } from '../../components/Keys.js';
import { countsOf, SIDES } from '../../rules/side.js';
import {
  nextRoll,
  removeSelectedDie,
  rollForMe,
  selectDie,
  settle,
  tapFace,
  undoEntry,
} from '../../store/roll/actions.js';
import { hasDice, resolveEntry, slotsOf } from '../../store/roll/selectors.js';
import { padText } from '../../text/board.js';
import { rollText as text } from '../../text/roll.js';
import { useAct, useHost, useTutor, useVariant } from '../context.js';
import { Link } from '../shared/Link.js';
interface Props {
  readonly isSettled: boolean;
  readonly canExplain: boolean;
}

/** A row of actions, and each side's keys. */
export function RollControls({ isSettled, canExplain }: Props) {
  const { random } = useHost();
  const act = useAct();
  const { entry, past, selected } = useTutor((state) => state.roll);
  const variant = useVariant();
  const slots = slotsOf(entry, variant);

  function mainAction() {
    if (isSettled) {
      return (
        <>
          {canExplain && (
            <Link className="button primary" to={{ view: 'roll', subject: 'why' }}>
              {text.why}
            </Link>
          )}
          <Button look={canExplain ? 'plain' : 'main'} onClick={() => act(nextRoll)}>
            {text.nextRoll}
          </Button>
        </>
      );
    }
    if (resolveEntry(entry, variant).ok) {
      return (
        <Button look="primary" data-enters-dice onClick={() => act(settle)}>
          {text.settle(countsOf(entry.thrown))}
        </Button>
      );
    }
    return hasDice(entry) ? (
      <Button key="clear" look="main" onClick={() => act(nextRoll)}>
        {text.clear}
      </Button>
    ) : (
      <Button key="roll" look="main" data-enters-dice onClick={() => act(rollForMe(slots, random))}>
        {text.rollForMe}
      </Button>
    );
  }

  return (
    <>
      {selected ? (
        <div className="actions">
          <Button onClick={() => act(selectDie(selected.side, selected.index))}>
            {text.cancel}
          </Button>
          <Button look="main" onClick={() => act(removeSelectedDie)}>
            {text.remove}
          </Button>
        </div>
      ) : (
        <div className="actions">
          <Button unavailable={past.length === 0} onClick={() => act(undoEntry)}>
            {text.undo}
          </Button>
          {mainAction()}
          <Link className="button" to={{ view: 'roll', subject: 'more' }}>
            {text.more}
          </Link>
        </div>
      )}
      {SIDES.map((side) => (
        <Keys
          key={side}
          side={side}
          nameOf={selected?.side === side ? (face) => padText.change(side, face) : undefined}
          isResting={
            selected
              ? selected.side !== side
              : !isSettled && entry.thrown[side].length >= slots[side]
          }
          onFace={(face) => act(tapFace(side, face))}
          onBackspace={() => act(selected ? removeSelectedDie : undoEntry)}
        />
      ))}
    </>
  );
}
