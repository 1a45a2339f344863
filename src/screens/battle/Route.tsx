import { memo, useDeferredValue } from 'react';
import { BarList } from '../../components/BarList.js';
import { Button } from '../../components/Button.js';
import { CountField } from '../../components/CountField.js';
import { Icon } from '../../components/Icon.js';
import { addStyles } from '../../components/styles.js';
import { armiesForRoute, GOOD_CHANCE, leftWith } from '../../odds/armies-needed.js';
import { isCount } from '../../rules/armies.js';
import { type LegalRoute, MOST_TERRITORIES } from '../../rules/check.js';
import type { VariantId } from '../../rules/variant.js';
import type { Result } from '../../rules/violation.js';
import { setOnward } from '../../store/battle/plan.js';
import { battleAhead, battleShown } from '../../store/battle/selectors.js';
import { numberOrText } from '../../store/typed.js';
import { routeText as text } from '../../text/odds.js';
import { toolText } from '../../text/tools.js';
import { useAct, useTutor } from '../context.js';
import { Violations } from '../shared/Violations.js';
import css from './Route.css?inline';
import { chanceOfLeg, useRouteOdds } from './use-odds.js';

addStyles(css);

interface Props {
  readonly route: Result<LegalRoute> | null;
  readonly stopAt: number;
}

/** The territories to attack after this one, and the odds of getting that far. */
export function Route({ route, stopAt }: Props) {
  const act = useAct();
  const onward = useTutor((state) => state.battle.onward);
  const isCaptured = useTutor((state) => battleShown(state) !== null && !battleAhead(state).ok);
  const isFull = onward.length + 1 >= MOST_TERRITORIES;
  const add = (
    <Button unavailable={isFull} onClick={() => act(setOnward([...onward, '1']))}>
      <Icon name="plus" />
      <span>{text.add}</span>
    </Button>
  );
  if (onward.length === 0) return <div className="row fill">{add}</div>;

  return (
    <div className="card stack">
      <h3>{text.heading}</h3>
      {route?.ok && <RouteOdds route={route} stopAt={stopAt} />}
      {route?.ok === false && <Violations violations={route.violations} />}
      <ul className="route-fields">
        {onward.slice(0, MOST_TERRITORIES).map((typed, at) => {
          const label = text.field(at + (isCaptured ? 1 : 2));
          return (
            <li key={at}>
              <CountField
                label={label}
                fewerLabel={toolText.fewer(label)}
                moreLabel={toolText.more(label)}
                value={typed}
                invalid={!isCount(numberOrText(typed))}
                onChange={(now) => act(setOnward(onward.with(at, now)))}
              />
              <Button
                look="bare"
                aria-label={text.remove(at + (isCaptured ? 1 : 2))}
                onClick={() => act(setOnward(onward.toSpliced(at, 1)))}
              >
                <Icon name="cross" />
              </Button>
            </li>
          );
        })}
      </ul>
      {isFull && <p className="hint">{text.full(MOST_TERRITORIES)}</p>}
      <div className="row">{add}</div>
    </div>
  );
}

export function RouteOdds({
  route,
  stopAt = 1,
}: {
  readonly route: LegalRoute;
  readonly stopAt?: number;
}) {
  const odds = useRouteOdds(route, stopAt);
  const left = (share: number) => leftWith(odds.win * share, odds.outcomes);
  // Several routes' worth of work, which typing need not wait for.
  const listed = useDeferredValue(route.defenders.join(), null);

  return (
    <>
      <BarList
        caption={text.chart}
        bars={odds.legs.map(({ defender, win }, leg) => ({
          label: text.leg(leg + 1, defender),
          share: win,
          figure: chanceOfLeg(route, odds, leg),
          favors: win > 0.5 ? 'attacker' : 'defender',
        }))}
      />
      {odds.outcomes.length > 0 && <p>{text.left(left(0.5), left(0.9), left(0.1))}</p>}
      {listed === null ? <p>…</p> : <Needed listed={listed} stopAt={stopAt} variant={route.variant} />}
      <p className="hint">{text.assumes(stopAt)}</p>
    </>
  );
}

const Needed = memo(function Needed({
  listed,
  stopAt,
  variant,
}: {
  readonly listed: string;
  readonly stopAt: number;
  readonly variant: VariantId;
}) {
  const needed = armiesForRoute({
    defenders: listed.split(',').map(Number),
    chance: GOOD_CHANCE,
    stopAt,
    variant,
  });
  return <p>{text.needed(needed, GOOD_CHANCE)}</p>;
});
