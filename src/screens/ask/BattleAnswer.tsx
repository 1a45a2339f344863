import { useRuleWords } from '../../components/parts.js';
import type { BattleReading, RouteReading } from '../../lookup/reading.js';
import { checkPlan } from '../../rules/check.js';
import { previewPlan } from '../../store/preview.js';
import { useRules } from '../context.js';
import { Headline, PlanOdds } from '../odds/PlanOdds.js';
import { Link } from '../shared/Link.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';

export function BattleAnswer({ reading }: { readonly reading: BattleReading | RouteReading }) {
  const { askText: text } = useRuleWords();
  const [defender, ...onward] = reading.kind === 'route' ? reading.defenders : [reading.defender];
  const rules = useRules();
  const plan = checkPlan({ ...reading, defender, onward, variant: rules.variant });
  if (!plan.ok) return <Violations violations={plan.violations} />;
  return (
    <div className="columns">
      <div className="stack">
        <Headline plan={plan} />
        <Link className="button primary" to={{ view: 'battle', preview: previewPlan(plan, rules) }}>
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
