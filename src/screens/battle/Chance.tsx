import { addStyles } from '../../components/styles.js';
import type { LegalBattle } from '../../rules/check.js';
import { chanceShown, useOdds } from './use-odds.js';
import css from './Chance.css?inline';

addStyles(css);

interface Props {
  readonly battle: LegalBattle;
  readonly meaning: string;
}

/** The chance of a capture, as one big figure on the table's cloth. */
export function Chance({ battle, meaning }: Props) {
  return (
    <p className="board headline" aria-live="polite" aria-atomic="true">
      <b>{chanceShown(battle, useOdds(battle))}</b>
      <span>{` ${meaning}`}</span>
    </p>
  );
}
