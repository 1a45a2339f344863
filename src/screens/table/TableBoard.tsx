import type { ComponentProps } from 'react';
import { Board } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { Icon } from '../../components/Icon.js';
import { Verdict } from '../../components/Verdict.js';
import { MOST_BATTLE_ARMIES } from '../../rules/check.js';
import { optionsFor } from '../../rules/expert.js';
import { countsOf, type Side, SIDES } from '../../rules/side.js';
import { knownVariant } from '../../store/state.js';
import { setArmies } from '../../store/table/battle.js';
import { selectDie } from '../../store/table/dice.js';
import {
  countsIn,
  diceOf,
  hasDice,
  optionsUsed,
  standing,
  violationsIn,
} from '../../store/table/entry.js';
import { isUnderWay } from '../../store/table/selectors.js';
import { toOwnTable } from '../../store/table/show.js';
import { armiesText } from '../../text/board.js';
import { expertText } from '../../text/expert.js';
import { tableText as text } from '../../text/table.js';
import { rulesInForce } from '../../text/variants.js';
import { verdictOf } from '../../text/verdict.js';
import { topCallout } from '../../tutor/misconception.js';
import { pictureAsThrown, pictureCallingOut, pictureInSlots } from '../../tutor/picture.js';
import { useAct, useTutor } from '../context.js';
import { late } from '../late.js';
import { Link } from '../shared/Link.js';
import { useBattle, useLatestBattle } from './use-battle.js';

const Chance = late(
  async () => (await import('./Chance.js')).Chance,
  () => <span>{text.odds}</span>,
);

interface Props {
  /** A die is changed with the keys, so without them it cannot be picked. */
  readonly hasKeys: boolean;
  readonly hasLinks: boolean;
}

export function TableBoard({ hasKeys, hasLinks }: Props) {
  const act = useAct();
  const { battle, entry, variant, roll, slots } = useBattle();
  const selected = useTutor((state) => state.selected);
  const options = useTutor((state) => state.options);
  const isOnShow = useTutor(
    (state) => state.isOnShow && (entry.isGiven || isUnderWay(state.table)),
  );
  const dice = diceOf(entry);

  function prompt() {
    if (battle.isOver) return '';
    if (violationsIn(entry, variant).length === 0) return text.prompt(countsOf(dice), slots);
    return hasDice(entry) ? text.illegal : text.cannotRoll;
  }

  function offerOn(side: Side, index: number) {
    const offered = optionsFor(side, dice[side][index], { options, used: optionsUsed(entry) });
    return hasKeys && roll ? expertText.offer(offered) : '';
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
      labels={null}
      isSelected={(side, index) => selected?.side === side && selected.index === index}
      offerOn={offerOn}
      onPick={hasKeys ? (side, index) => act(selectDie(side, index)) : undefined}
      banner={
        <>
          <Counts />
          <LatestVerdict
            prompt={prompt()}
            notes={[
              isOnShow ? text.onShow : null,
              ...rulesInForce(roll?.variant ?? knownVariant({ variant }), options),
              dice.attacker.some((_, at) => offerOn('attacker', at)) ? expertText.howTo : null,
              battle.stopAt && text.stopsAt(battle.stopAt),
              battle.onward.length > 0 ? text.route(battle.onward) : null,
              ...SIDES.map((side) =>
                battle.dice[side] === null ? null : text.rolls(side, battle.dice[side]),
              ),
            ]}
          />
        </>
      }
      foot={hasLinks && <Links />}
    />
  );
}

function LatestVerdict(props: Omit<ComponentProps<typeof Verdict>, 'verdict'>) {
  const { roll } = useLatestBattle();
  return (
    <div className="verdict-room">
      <Verdict verdict={roll && verdictOf(roll.losses)} {...props} />
    </div>
  );
}

/** The armies on the board now. */
function Counts() {
  const act = useAct();
  const { entry, variant, outcome } = useBattle();
  const typed = standing(entry, variant);
  const counts = countsIn(typed);
  return (
    <div className="counts">
      {SIDES.map((side) => (
        <div key={side} className={side}>
          <CountField
            label={armiesText.label(side)}
            caption={armiesText.caption(side)}
            placeholder={armiesText.uncounted}
            fewerLabel={armiesText.fewer(side)}
            moreLabel={armiesText.more(side)}
            value={typed[side]}
            most={MOST_BATTLE_ARMIES}
            invalid={
              typed[side] !== '' &&
              counts[side] === null &&
              !(side === 'defender' && outcome === 'captured')
            }
            onChange={(now, continues) => act(setArmies(side, now, continues))}
          />
        </div>
      ))}
    </div>
  );
}

function Links() {
  const act = useAct();
  const { roll, plan, outcome } = useBattle();
  const isOnShow = useTutor((state) => state.isOnShow);
  const hasTurn = useTutor((state) => isUnderWay(state.table));
  return (
    <div className="board-links">
      <Link to={{ view: 'battle', subject: 'odds' }}>
        {plan?.ok ? (
          <Chance plan={plan} isOnward={outcome === 'captured'} />
        ) : (
          <span>{text.odds}</span>
        )}
      </Link>
      {roll && <Link to={{ view: 'battle', subject: 'dispute' }}>{text.disagree}</Link>}
      {isOnShow && hasTurn ? (
        <Button look="link" aria-label={text.toOwn} onClick={() => act(toOwnTable)}>
          <Icon name="previous" />
          <span>{text.own}</span>
        </Button>
      ) : (
        <Link to={{ view: 'battle', subject: 'log' }}>{text.log}</Link>
      )}
    </div>
  );
}
