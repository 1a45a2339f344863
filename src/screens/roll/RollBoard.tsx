import { Board } from '../../components/Board.js';
import { Verdict } from '../../components/Verdict.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { countsOf } from '../../rules/side.js';
import { selectDie } from '../../store/roll/actions.js';
import {
  countedArmies,
  diceOf,
  hasDice,
  slotsOf,
  violationsIn,
} from '../../store/roll/selectors.js';
import { inOrder, type Action } from '../../store/state.js';
import { rollText as text } from '../../text/roll.js';
import { rulesInForce } from '../../text/variants.js';
import { verdictOf } from '../../text/verdict.js';
import { topCallout } from '../../tutor/misconception.js';
import { pictureAsThrown, pictureCallingOut, pictureInSlots } from '../../tutor/picture.js';
import { useAct, useTutor, useVariant } from '../context.js';
/** `roll` is `null` until the dice entered are a whole, legal roll. */
export function RollBoard({ roll }: { readonly roll: ResolvedRoll | null }) {
  const act = useAct();
  const { entry, selected } = useTutor((state) => state.roll);
  const options = useTutor((state) => state.options);
  const variant = useVariant();
  const dice = diceOf(entry);
  const slots = slotsOf(entry, variant);

  function prompt() {
    if (entry.isSettled || violationsIn(entry, variant).length > 0) {
      return hasDice(entry) ? text.illegal : text.cannotRoll;
    }
    return text.prompt(countsOf(dice), slots);
  }

  return (
    <Board
      picture={
        roll
          ? pictureCallingOut(roll, selected ? null : topCallout(roll))
          : entry.isSettled
            ? pictureAsThrown(dice)
            : pictureInSlots(dice, slots)
      }
      armies={countedArmies(entry.armies)}
      isSelected={(side, index) => selected?.side === side && selected.index === index}
      onPick={(side, index) => act(inOrder(closePanel, selectDie(side, index)))}
      banner={
        <Verdict
          verdict={roll && verdictOf(roll.losses)}
          prompt={prompt()}
          notes={[
            roll
              ? roll.armiesLeft.defender === 0
                ? text.captured
                : null
              : entry.lastLosses && text.last(entry.lastLosses),
            ...rulesInForce(variant, options),
          ]}
        />
      }
    />
  );
}

/** A die is changed with the keys, which a panel would cover. */
const closePanel: Action = ({ place }) =>
  place.subject ? { place: { ...place, subject: null } } : {};
