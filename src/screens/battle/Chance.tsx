import { Headline } from '../../components/Headline.js';
import type { LegalBattle } from '../../rules/check.js';
import { chanceShown, useOdds } from './use-odds.js';

export function Chance({
  battle,
  meaning,
}: {
  readonly battle: LegalBattle;
  readonly meaning: string;
}) {
  return <Headline figure={chanceShown(battle, useOdds(battle))} meaning={meaning} />;
}
