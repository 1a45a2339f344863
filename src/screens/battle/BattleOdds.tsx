import { BarList } from '../../components/BarList.js';
import { Disclosure } from '../../components/Disclosure.js';
import { OutcomeChart } from '../../components/OutcomeChart.js';
import { binOutcomes } from '../../odds/bins.js';
import { percent } from '../../rulebook/wording.js';
import type { LegalBattle } from '../../rules/check.js';
import type { BySide } from '../../rules/side.js';
import { battleTarget } from '../../store/battle/plan.js';
import { isStopped } from '../../store/battle/selectors.js';
import { battleText } from '../../text/battle.js';
import { oddsText as text } from '../../text/odds.js';
import { useTutor } from '../context.js';
import { OneRollOdds } from '../shared/OneRollOdds.js';
import { Share } from '../shared/Share.js';
import { ArmiesNeeded } from './ArmiesNeeded.js';
import { chanceShown, useOdds } from './use-odds.js';

const MOST_BARS = 30;

interface Props {
  readonly battle: LegalBattle;
  readonly dice: BySide<number>;
  /** The rest of a route, which a shared link carries too. */
  readonly onward?: readonly number[];
}

export function BattleOdds({ battle, dice, onward = [] }: Props) {
  const odds = useOdds(battle);
  const usesOptions = useTutor((state) => state.options.length > 0);
  if (isStopped(battle)) return <p className="hint">{text.alreadyStopped}</p>;
  const bins = binOutcomes(odds, MOST_BARS);

  return (
    <>
      <div className="card stack">
        <h3>{text.thisBattle}</h3>
        <OutcomeChart bins={bins} win={odds.win} />
        <p>{text.expected(odds.expectedLosses)}</p>
        <ArmiesNeeded
          defender={battle.armies.defender}
          stopAt={battle.stopAt}
          variant={battle.variant}
        />
        <p className="hint">
          {[text.assumes(battle.stopAt), usesOptions && text.optionsLeftOut]
            .filter(Boolean)
            .join(' ')}
        </p>
      </div>
      <div>
        <Disclosure summary={text.asTable}>
          <BarList
            caption={text.chart}
            bars={bins.map((bin) => ({
              label: text.bin(bin),
              share: bin.probability,
              figure: percent(bin.probability),
              favors: bin.winner,
            }))}
          />
        </Disclosure>
        <Disclosure summary={text.nextRoll}>
          <OneRollOdds dice={dice} variant={battle.variant} />
        </Disclosure>
      </div>
      <div className="row fill">
        <Share
          summary={battleText.summary(battle.armies, chanceShown(battle, odds))}
          subject={battleTarget({ ...battle, onward })}
        />
      </div>
    </>
  );
}
