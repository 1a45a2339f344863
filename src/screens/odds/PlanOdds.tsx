import { useRuleWords, useWords } from '../../components/parts.js';
import { BarList } from '../../components/BarList.js';
import { Disclosure } from '../../components/Disclosure.js';
import { OutcomeChart } from '../../components/OutcomeChart.js';
import { leftWith } from '../../odds/armies-needed.js';
import { oddsOfBattle } from '../../odds/battle-odds.js';
import { binOutcomes } from '../../odds/bins.js';
import { oddsOfRoute, routeOf } from '../../odds/route-odds.js';
import { capDice, mostDiceFor } from '../../rules/armies.js';
import type { Plan } from '../../rules/check.js';
import { isAtLimit } from '../../store/game/table.js';
import { previewPlan } from '../../store/preview.js';
import { useRules } from '../context.js';
import { Share } from '../shared/Share.js';
import { ArmiesNeeded } from './ArmiesNeeded.js';
import { OneRollOdds } from './OneRollOdds.js';
import { useChance, useChanceText, useFigure } from './use-odds.js';
import './PlanOdds.css';

const MOST_BARS = 30;

interface Props {
  readonly plan: Plan;
}

/** The plan's chance, as one big figure. */
export function Headline({ plan }: Props) {
  const { oddsText: text } = useRuleWords();
  const chance = useChance(plan);
  if (isAtLimit(plan)) return <p role="alert">{text.alreadyStopped}</p>;
  return (
    <p className="board headline" aria-live="polite" aria-atomic="true">
      <b>{chance}</b>
      <span>{` ${text.toTake(plan.onward.length + 1)}`}</span>
    </p>
  );
}

/** The figures behind a plan's chance. */
export function PlanOdds({ plan }: Props) {
  const { byWhichDice } = useWords();
  const { oddsText: text } = useRuleWords();
  const chance = useChance(plan);
  const rules = useRules();
  const usesOptions = rules.options.length > 0;
  if (isAtLimit(plan)) return null;

  return (
    <>
      <div className="card stack">
        {plan.onward.length > 0 ? <RouteOdds plan={plan} /> : <BattleOdds plan={plan} />}
        <ArmiesNeeded plan={plan} />
        <p className="hint">
          {[text.assumes(plan), usesOptions && text.optionsLeftOut].filter(Boolean).join(' ')}
        </p>
      </div>
      <Disclosure summary={text.nextRoll}>
        <OneRollOdds
          dice={mostDiceFor(plan.armies, capDice(plan.variant, plan.dice))}
          variant={plan.variant}
        />
      </Disclosure>
      <div className="row fill">
        <Share
          summary={text.summary(plan, chance) + byWhichDice(plan.variant)}
          subject={{ view: 'battle', preview: previewPlan(plan, rules) }}
        />
      </div>
    </>
  );
}

function BattleOdds({ plan }: Props) {
  const { percent } = useWords();
  const { oddsText: text } = useRuleWords();
  const odds = useFigure(plan, oddsOfBattle);
  const bins = binOutcomes(odds, MOST_BARS);
  return (
    <>
      <OutcomeChart bins={bins} win={odds.win} />
      <p>{text.expected(odds.expectedLosses)}</p>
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
    </>
  );
}

const oddsAlong = (plan: Plan) => oddsOfRoute(routeOf(plan));

function RouteOdds({ plan }: Props) {
  const { routeText } = useRuleWords();
  const chanceText = useChanceText(plan);
  const odds = useFigure(plan, oddsAlong);
  const left = (share: number) => leftWith(odds.win * share, odds.outcomes);
  return (
    <>
      <BarList
        caption={routeText.chart}
        bars={odds.legs.map(({ defender, win }, leg) => ({
          label: routeText.leg(leg + 1, defender),
          share: win,
          figure: chanceText(win, leg),
          favors: win > 0.5 ? 'attacker' : 'defender',
        }))}
      />
      {odds.outcomes.length > 0 && <p>{routeText.left(left(0.5), left(0.9), left(0.1))}</p>}
    </>
  );
}
