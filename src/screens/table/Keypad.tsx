import { memo } from 'react';
import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Keys } from '../../components/Keys.js';
import { countsOf, type Side, SIDES } from '../../rules/side.js';
import { mainAction } from '../../store/game/battle.js';
import { rerollForMe } from '../../store/game/change-die.js';
import { canRoll, hasSlotFor, rollForMe, tapKey } from '../../store/game/dice.js';
import { hasBothSides } from '../../store/game/table.js';
import { useAct, useHost, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { UndoButton } from '../shared/Undo.js';
import { Note } from './Note.js';
import { useBattle } from './use-battle.js';

/** A note, four buttons and each side's keys. None of them moves during a battle. */
export function Keypad() {
  const { tableText: text } = useWords();
  const { random } = useHost();
  const act = useAct();
  const { game, dice, job } = useBattle();
  const selected = useTutor((state) => state.selected);
  const isRollable = useTutor(canRoll);

  function mainLabel() {
    if (job && job !== 'settle') return text.main[job];
    return hasBothSides(dice) ? text.settle(countsOf(dice)) : text.main['next-roll'];
  }

  return (
    <>
      <Note />
      <div className="table-actions">
        <UndoButton />
        <Button
          unavailable={!isRollable && !selected?.isRerolled}
          onClick={() => act((selected?.isRerolled ? rerollForMe : rollForMe)(random))}
        >
          {text.rollForMe}
        </Button>
        <Button look="primary" unavailable={!job} onClick={() => act(mainAction)}>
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
          isResting={selected ? selected.side !== side : !hasSlotFor(side, game)}
        />
      ))}
    </>
  );
}

interface SideKeysProps {
  readonly side: Side;
  readonly job: 'add' | 'change' | 'reroll';
  readonly isResting: boolean;
}

const SideKeys = memo(function SideKeys({ side, job, isResting }: SideKeysProps) {
  const { expertText, padText } = useWords();
  const act = useAct();
  return (
    <Keys
      side={side}
      nameOf={(face) => (job === 'reroll' ? expertText.landedOn(face) : padText[job](side, face))}
      isResting={isResting}
      repeats={job === 'add'}
      onFace={(face) => act(tapKey(side, face))}
    />
  );
});
