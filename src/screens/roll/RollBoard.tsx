import { Board } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { Verdict } from '../../components/Verdict.js';
import { SIDE_LABELS, diceCovered } from '../../rulebook/wording.js';
import { EXAMPLE_LABELS, EXAMPLE_STORY } from '../../rulebook/worked-example.js';
import { isCount } from '../../rules/armies.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { SIDES, bySide, countsOf, sameLosses } from '../../rules/side.js';
import { isStandard } from '../../rules/variant.js';
import type { Result, Violation } from '../../rules/violation.js';
import { nextRoll } from '../../store/next-roll.js';
import { selectDie } from '../../store/roll-actions.js';
import { diceOf } from '../../store/roll-entry.js';
import { optionalNumber } from '../../store/typed.js';
import { rollText as text } from '../../text/roll.js';
import { VARIANT_TEXT } from '../../text/variants.js';
import { verdictOf } from '../../text/verdict.js';
import type { Frame } from '../../tutor/frame.js';
import { pictureAsThrown } from '../../tutor/picture.js';
import { useAct, useTutor } from '../context.js';

interface Props {
  readonly result: Result<ResolvedRoll>;
  readonly frame: Frame | undefined;
}

export function RollBoard({ result, frame }: Props) {
  const act = useAct();
  const roll = useTutor((state) => state.roll);
  const dice = diceOf(roll);
  const hasDice = SIDES.some((side) => dice[side].length > 0);
  const picture = frame?.picture ?? pictureAsThrown(dice);
  const armies = bySide((side) => {
    const count = optionalNumber(roll.armies[side]);
    return isCount(count) ? count : null;
  });
  // The example is a story, and does not give away its ending.
  const isTold = result.ok && (!roll.isExample || sameLosses(picture.losses, result.losses));
  const counts = diceCovered(countsOf(dice));
  const edition =
    result.ok && !isStandard(result.variant) ? VARIANT_TEXT[result.variant].name : null;

  return (
    <Board
      picture={picture}
      labels={roll.isExample ? EXAMPLE_LABELS : SIDE_LABELS}
      armies={armies}
      isSelected={(side, index) => roll.selected?.side === side && roll.selected.index === index}
      onPick={(side, index) => act(selectDie(side, index))}
      banner={
        <Verdict
          verdict={isTold ? verdictOf(result.losses) : null}
          prompt={result.ok ? EXAMPLE_STORY : promptFor(result.violations, hasDice)}
          covers={
            hasDice
              ? [roll.isExample && text.example, counts, isTold && text.capture(result), edition]
                  .filter(Boolean)
                  .join(' · ')
              : ''
          }
          action={
            <Button
              look={isTold && !roll.isExample ? 'accent' : 'plain'}
              unavailable={!hasDice}
              onClick={() => act(nextRoll)}
            >
              {text.nextRoll}
            </Button>
          }
        />
      }
    />
  );
}

function promptFor(violations: readonly Violation[], hasDice: boolean): string {
  const waiting = violations.filter((violation) => violation.code === 'no-dice');
  const [first, second] = waiting;
  if (!first || waiting.length < violations.length) return hasDice ? text.illegal : text.cannotRoll;
  return second ? text.waitingForBoth : text.waitingFor(first.side);
}
