import { addStyles } from '../../components/styles.js';
import type { LegalBattle, LegalRoute } from '../../rules/check.js';
import { oddsText } from '../../text/odds.js';
import { chanceOfLeg, chanceShown, useOdds, useRouteOdds } from './use-odds.js';
import css from './Chance.css?inline';

addStyles(css);

export function BattleChance({
  battle,
  isHeadline,
}: {
  readonly battle: LegalBattle;
  readonly isHeadline?: boolean;
}) {
  return (
    <Chance
      chance={chanceShown(battle, useOdds(battle))}
      meaning={oddsText.toCapture}
      isHeadline={isHeadline}
    />
  );
}

export function RouteChance({
  route,
  stopAt = 1,
  isHeadline,
}: {
  readonly route: LegalRoute;
  readonly stopAt?: number;
  readonly isHeadline?: boolean;
}) {
  const territories = route.defenders.length;
  return (
    <Chance
      chance={chanceOfLeg(route, useRouteOdds(route, stopAt), territories - 1)}
      meaning={oddsText.toTakeAll(territories)}
      isHeadline={isHeadline}
    />
  );
}

interface Props {
  readonly chance: string;
  readonly meaning: string;
  /** One big figure on the table's cloth, and not a line above the keys. */
  readonly isHeadline: boolean | undefined;
}

function Chance({ chance, meaning, isHeadline }: Props) {
  return (
    <p
      className={isHeadline ? 'board headline' : 'battle-chance'}
      aria-live="polite"
      aria-atomic="true"
    >
      <b>{chance}</b>
      <span>{` ${meaning}`}</span>
    </p>
  );
}
