import { Button } from '../../components/Button.js';
import { countsOf } from '../../rules/side.js';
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
import { rollText as text } from '../../text/roll.js';
import { useAct, useHost, useTutor, useVariant } from '../context.js';
import { Keypad } from '../shared/Keypad.js';
import { Link } from '../shared/Link.js';
interface Props {
  readonly isSettled: boolean;
  readonly canExplain: boolean;
}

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
    <Keypad
      changing={selected?.side}
      isFull={(side) => !isSettled && entry.thrown[side].length >= slots[side]}
      canUndo={past.length > 0}
      onFace={(side, face) => act(tapFace(side, face))}
      onUndo={() => act(undoEntry)}
      onRemove={() => act(removeSelectedDie)}
      onCancel={() => selected && act(selectDie(selected.side, selected.index))}
    >
      {mainAction()}
      <Link className="button" to={{ view: 'roll', subject: 'more' }}>
        {text.more}
      </Link>
    </Keypad>
  );
}
