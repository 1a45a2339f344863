import type { ReactNode } from 'react';
import type { BattleReading, RouteReading } from '../../lookup/reading.js';
import { checkPlan } from '../../rules/check.js';
import { battleFor } from '../../store/table/params.js';
import { putOnShow } from '../../store/table/show.js';
import { askText as text } from '../../text/ask.js';
import { useTutor } from '../context.js';
import { Headline, PlanOdds } from '../odds/PlanOdds.js';
import { Link } from '../shared/Link.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';

interface Props {
  readonly reading: Omit<BattleReading, 'kind'>;
  readonly onward?: readonly number[];
}

export function BattleAnswer({ reading, onward = [] }: Props) {
  const plan = checkPlan({ ...reading, onward, variant: useTutor((state) => state.variant) });
  if (!plan.ok) return <Violations violations={plan.violations} />;
  const battle = battleFor(plan);
  return (
    <div className="columns">
      <div className="stack">
        <Headline plan={plan} />
        <Link className="button primary" to={{ view: 'battle', battle }} action={putOnShow(battle)}>
          {text.openBattle}
        </Link>
        <VariantNote variant={plan.variant} />
      </div>
      <div className="stack">
        <PlanOdds plan={plan} />
      </div>
    </div>
  );
}

export function RouteAnswer({
  reading,
  children,
}: {
  readonly reading: RouteReading;
  readonly children: ReactNode;
}) {
  const [defender = 0, ...onward] = reading.defenders;
  return (
    <>
      <div className="read-as">
        <div>
          <p className="label">{text.readAs}</p>
          <h2>{text.asRoute(reading)}</h2>
        </div>
      </div>
      <BattleAnswer reading={{ attacker: reading.attacker, defender }} onward={onward} />
      {children}
    </>
  );
}
