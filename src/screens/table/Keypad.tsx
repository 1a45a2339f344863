import { memo, use } from 'react';
import { Button } from '../../components/Button.js';
import { Keys } from '../../components/Keys.js';
import { countsOf, type Side, SIDES } from '../../rules/side.js';
import { mainAction, mainStep } from '../../store/table/battle.js';
import { canRoll, rerollForMe, rollForMe, tapKey } from '../../store/table/dice.js';
import { tableInView } from '../../store/table/selectors.js';
import { undo } from '../../store/table/undo.js';
import { padText } from '../../text/board.js';
import { expertText } from '../../text/expert.js';
import { tableText as text } from '../../text/table.js';
import { useAct, useHost, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { ArmGuard, useSlipGuard } from '../slip-guard.js';
import { Note } from './Note.js';
import { useBattle } from './use-battle.js';

/** A note, four buttons and each side's keys. All keep their places through a battle. */
export function Keypad() {
  const { random } = useHost();
  const act = useAct();
  const guardAgainstSlip = use(ArmGuard);
  const { entry, slots, outcome } = useBattle();
  const selected = useTutor((state) => state.selected);
  const canUndo = useTutor((state) => tableInView(state).past.length > 0);
  const isRollable = useTutor(canRoll);
  const canGoOn = useTutor((state) => mainStep(state) !== null);
  const canSettle = !entry.isSettled && SIDES.every((side) => entry.thrown[side].length > 0);
  useSlipGuard(selected === null);

  function mainLabel() {
    if (canSettle) return text.settle(countsOf(entry.thrown));
    return outcome && !entry.isGiven ? text.afterOutcome[outcome] : text.nextRoll;
  }

  function undoOnce() {
    act(undo);
    guardAgainstSlip();
  }

  return (
    <>
      <Note />
      <div className="table-actions">
        <Button unavailable={!canUndo} onClick={undoOnce}>
          {text.undo}
        </Button>
        <Button
          unavailable={!isRollable && !selected?.isRerolled}
          onClick={() => act((selected?.isRerolled ? rerollForMe : rollForMe)(random))}
        >
          {text.rollForMe}
        </Button>
        <Button look="primary" unavailable={!canGoOn} onClick={() => act(mainAction)}>
          {mainLabel()}
        </Button>
        <Link className="button" to={{ view: 'battle', subject: 'more' }}>
          {text.more}
        </Link>
      </div>
      {SIDES.map((side) => (
        <SideKeys
          key={side}
          side={side}
          job={selected?.side === side ? (selected.isRerolled ? 'reroll' : 'change') : 'add'}
          isResting={
            selected
              ? selected.side !== side
              : entry.isSettled || entry.thrown[side].length >= slots[side]
          }
        />
      ))}
    </>
  );
}

const KEY_NAMES = {
  add: padText.add,
  change: padText.change,
  reroll: (_: Side, face: number) => expertText.landedOn(face),
};

interface SideKeysProps {
  readonly side: Side;
  readonly job: keyof typeof KEY_NAMES;
  readonly isResting: boolean;
}

const SideKeys = memo(function SideKeys({ side, job, isResting }: SideKeysProps) {
  const act = useAct();
  return (
    <Keys
      side={side}
      nameOf={(face) => KEY_NAMES[job](side, face)}
      isResting={isResting}
      onFace={(face) => act(tapKey(side, face))}
    />
  );
});
