import { Headline } from '../../components/Headline.js';
import type { LegalBattle } from '../../rules/check.js';
import { chanceShown, useOdds } from './use-odds.js';

interface Props {
  readonly battle: LegalBattle;
  readonly meaning: string;
}

export function Chance({ battle, meaning }: Props) {
  return <Headline figure={chanceShown(battle, useOdds(battle))} meaning={meaning} />;
}
