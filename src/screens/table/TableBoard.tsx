import type { ComponentProps } from 'react';
import { useWords } from '../../components/parts.js';
import { Board } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { Icon } from '../../components/Icon.js';
import { Verdict } from '../../components/Verdict.js';
import { MOST_BATTLE_ARMIES } from '../../rules/check.js';
import { optionsFor } from '../../rules/expert.js';
import { countsOf, type Side, SIDES } from '../../rules/side.js';
import { setArmies } from '../../store/game/battle.js';
import { selectDie } from '../../store/game/change-die.js';
import {
  countsIn,
  facesOf,
  hasBothSides,
  hasDice,
  mayBeTwoRolls,
  optionsUsed,
  violationsIn,
  waitsAtLimit,
} from '../../store/game/table.js';
import { goToTarget } from '../../store/navigation.js';
import { topCallout } from '../../tutor/misconception.js';
import { pictureAsThrown, pictureCallingOut, pictureInSlots } from '../../tutor/picture.js';
import { useAct, useTutor } from '../context.js';
import { late } from '../late.js';
import { Link } from '../shared/Link.js';
import { useBattle, useLatestBattle } from './use-battle.js';

const Chance = late(
  async () => (await import('./Chance.js')).Chance,
  () => <OddsLabel />,
);

function OddsLabel() {
  const { tableText: text } = useWords();
  return <span>{text.odds}</span>;
}

interface Props {
  /** A die is changed with the keys, so without them it cannot be picked. */
  readonly hasKeys: boolean;
  readonly hasLinks: boolean;
}

export function TableBoard({ hasKeys, hasLinks }: Props) {
  const { expertText, previewText, rulesInForce, tableText: text } = useWords();
  const act = useAct();
  const { game, battle, roll, slots } = useBattle();
  const { variant, options } = game.rules;
  const selected = useTutor((state) => state.selected);
  const source = useTutor((state) => state.page.preview?.source ?? null);
  const hasGame = useTutor((state) => state.game.hasBegun);
  const isFaultyLink =
    useTutor(({ page }) => page.preview?.isRoll) && violationsIn(game).length > 0;
  const dice = facesOf(game.dice);

  function prompt() {
    if (battle.isOver) return '';
    if (waitsAtLimit(game)) return text.atLimit;
    if (violationsIn(game).length > 0) return hasDice(game.dice) ? text.illegal : text.cannotRoll;
    if (!hasKeys) return hasDice(game.dice) ? text.unsettled : text.noDice;
    const isInDoubt = hasBothSides(dice) && mayBeTwoRolls(game.dice);
    return isInDoubt ? text.twoRolls : text.prompt(countsOf(dice), slots);
  }

  function offerOn(side: Side, index: number) {
    const offered = optionsFor(side, dice[side][index], { options, used: optionsUsed(game.dice) });
    return hasKeys && roll ? expertText.offer(offered) : '';
  }

  const terms = [
    ...rulesInForce(roll?.variant ?? variant, options),
    dice.attacker.some((_, at) => offerOn('attacker', at)) ? expertText.howTo : null,
    battle.stopAt && text.stopsAt(battle.stopAt),
    battle.onward.some(Boolean) ? text.route(battle.onward.filter(Boolean)) : null,
    ...SIDES.map((side) =>
      battle.announced[side] === null ? null : text.rolls(side, battle.announced[side]),
    ),
  ].filter(Boolean);

  return (
    <Board
      picture={
        roll
          ? pictureCallingOut(roll, selected ? null : topCallout(roll))
          : isFaultyLink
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
            notes={[source && previewText.from(source, hasGame && terms.length === 0), ...terms]}
          />
        </>
      }
      foot={hasLinks && <Links />}
    />
  );
}

function LatestVerdict(props: Omit<ComponentProps<typeof Verdict>, 'verdict'>) {
  const { verdictOf } = useWords();
  const { roll } = useLatestBattle();
  return (
    <div className="verdict-room">
      <Verdict verdict={roll && verdictOf(roll.losses)} {...props} />
    </div>
  );
}

/** The armies on the board now. */
function Counts() {
  const { armiesText } = useWords();
  const act = useAct();
  const { battle, outcome } = useBattle();
  const typed = battle.armies;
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
  const { previewText, tableText: text } = useWords();
  const act = useAct();
  const { roll, plan, outcome } = useBattle();
  const hidesOwnGame = useTutor(({ page, game }) => page.preview !== null && game.hasBegun);
  return (
    <div className="board-links">
      <Link to={{ view: 'battle', subject: 'odds' }}>
        {plan?.ok ? <Chance plan={plan} isOnward={outcome === 'captured'} /> : <OddsLabel />}
      </Link>
      {roll && <Link to={{ view: 'battle', subject: 'dispute' }}>{text.disagree}</Link>}
      {hidesOwnGame ? (
        <Button
          look="link"
          aria-label={previewText.back}
          onClick={() => act(goToTarget({ view: 'battle', preview: null }))}
        >
          <Icon name="previous" />
          <span>{previewText.own}</span>
        </Button>
      ) : (
        <Link to={{ view: 'battle', subject: 'log' }}>{text.log}</Link>
      )}
    </div>
  );
}
