import { m } from 'framer-motion';
import { ArmyField } from '../../components/ArmyFields.js';
import { Board } from '../../components/Board.js';
import { Verdict } from '../../components/Verdict.js';
import { number } from '../../rulebook/wording.js';
import type { LegalBattle } from '../../rules/check.js';
import { countsOf, SIDES } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import type { Violation } from '../../rules/violation.js';
import { selectBattleDie } from '../../store/battle/next-roll.js';
import { setBattleArmies } from '../../store/battle/plan.js';
import { diceForNextRoll, isEntering } from '../../store/battle/selectors.js';
import { battleText as text } from '../../text/battle.js';
import { armiesAtHome, type Battle, latestLosses, summarize } from '../../rules/battle.js';
import { armiesText } from '../../text/board.js';
import { rollText } from '../../text/roll.js';
import { rulesInForce } from '../../text/variants.js';
import { verdictOf } from '../../text/verdict.js';
import { pictureInSlots, pictureSettled } from '../../tutor/picture.js';
import { useAct, useTutor, useVariant } from '../context.js';

interface Props {
  readonly current: Battle | null;
  /** The battle ahead, while there is one to fight. */
  readonly going: LegalBattle | null;
  readonly violations: readonly Violation[];
}

/** The two counts, over the roll being tapped in or else the latest. */
export function BattleBoard({ current, going, violations }: Props) {
  const act = useAct();
  const battle = useTutor((state) => state.battle);
  const options = useTutor((state) => state.options);
  const variant = useVariant();
  const { entered, selected } = battle;
  const summary = current && summarize(current);
  const latest = isEntering(battle) ? undefined : summary?.log.at(-1);
  const slots = going ? diceForNextRoll(going, battle) : VARIANTS[variant].mostDice;
  const verdict = current && verdictOf(latestLosses(current));

  return (
    <Board
      picture={latest ? pictureSettled(latest) : pictureInSlots(entered, slots)}
      labels={null}
      isSelected={(side, index) => selected?.side === side && selected.index === index}
      onPick={going ? (side, index) => act(selectBattleDie(side, index)) : undefined}
      banner={
        <>
          {current ? <Counts battle={current} /> : <CountFields violations={violations} />}
          <Verdict
            verdict={latest ? verdict : null}
            prompt={going ? rollText.prompt(countsOf(entered), slots) : text.countFirst}
            notes={[
              current && (latest ? text.latest(current) : rollText.last(latestLosses(current))),
              ...rulesInForce(variant, options),
            ]}
          />
        </>
      }
    />
  );
}

/** Large enough to read across the table. */
function Counts({ battle }: { readonly battle: Battle }) {
  const { movedIn } = battle;
  const armies =
    movedIn === null
      ? summarize(battle).armies
      : { attacker: armiesAtHome(battle), defender: movedIn };
  return (
    <div className="counts" aria-live="polite" aria-atomic="true">
      {SIDES.map((side) => (
        <p key={side} className={movedIn === null ? side : 'attacker'}>
          <span className="label">{`${movedIn === null ? armiesText.label(side) : text.afterMove[side]} `}</span>
          <m.b key={armies[side]} animate={{ scale: [1.3, 1] }}>
            {number(armies[side])}
          </m.b>
        </p>
      ))}
    </div>
  );
}

function CountFields({ violations }: Pick<Props, 'violations'>) {
  const act = useAct();
  const armies = useTutor((state) => state.battle.armies);
  return (
    <div className="counts">
      {SIDES.map((side) => (
        <ArmyField
          key={side}
          side={side}
          typed={armies[side]}
          violations={armies[side] === '' ? [] : violations}
          onChange={(typed) => act(setBattleArmies(side, typed))}
        />
      ))}
    </div>
  );
}
