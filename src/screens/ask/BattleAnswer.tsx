import type { ReactNode } from 'react';
import type { BattleReading, RouteReading } from '../../lookup/reading.js';
import { checkBattle, checkRoute } from '../../rules/check.js';
import { battleTarget, openBattle } from '../../store/battle/plan.js';
import { diceForNextRoll } from '../../store/battle/selectors.js';
import { NO_BATTLE } from '../../store/battle/state.js';
import { askText as text } from '../../text/ask.js';
import { BattleOdds } from '../battle/BattleOdds.js';
import { BattleChance, RouteChance } from '../battle/Chance.js';
import { RouteOdds } from '../battle/Route.js';
import { useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';

interface Props {
  readonly reading: BattleReading;
  readonly variant: string;
}

export function BattleAnswer({ reading, variant }: Props) {
  const battle = checkBattle({ ...reading, variant });
  if (!battle.ok) return <Violations violations={battle.violations} />;
  return (
    <div className="columns">
      <div className="stack">
        <BattleChance battle={battle} isHeadline />
        <Link className="button primary" to={battleTarget(battle)} action={openBattle(battle)}>
          {text.openBattle}
        </Link>
        <VariantNote variant={battle.variant} />
      </div>
      <div className="stack">
        <BattleOdds battle={battle} dice={diceForNextRoll(battle, NO_BATTLE)} />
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
  const variant = useTutor((state) => state.variant);
  const route = checkRoute({ ...reading, variant });
  const [defender = 0, ...onward] = reading.defenders;
  const planned = { armies: { attacker: reading.attacker, defender }, onward, stopAt: 1 };
  return (
    <>
      <div className="read-as">
        <div>
          <p className="label">{text.readAs}</p>
          <h2>{text.asRoute(reading)}</h2>
        </div>
      </div>
      {route.ok ? (
        <div className="columns">
          <div className="stack">
            <RouteChance route={route} isHeadline />
            <Link
              className="button primary"
              to={battleTarget(planned)}
              action={openBattle(planned)}
            >
              {text.openBattle}
            </Link>
            <VariantNote variant={route.variant} />
          </div>
          <div className="card stack">
            <RouteOdds route={route} />
          </div>
        </div>
      ) : (
        <Violations violations={route.violations} />
      )}
      {children}
    </>
  );
}
