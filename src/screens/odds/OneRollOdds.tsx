import { useRuleWords, useWords } from '../../components/parts.js';
import { BarList } from '../../components/BarList.js';
import { oddsOfRoll } from '../../odds/roll-odds.js';
import type { BySide, Losses, Side } from '../../rules/side.js';
import type { VariantId } from '../../rules/variant.js';
import { useRules } from '../context.js';

interface Props {
  readonly dice: BySide<number>;
  readonly variant: VariantId;
}

export function OneRollOdds({ dice, variant }: Props) {
  const { percent } = useWords();
  const { oddsText } = useRuleWords();
  const usesOptions = useRules().options.length > 0;
  const { total, outcomes } = oddsOfRoll(dice, variant);

  return (
    <>
      <BarList
        caption={oddsText.oneRoll(dice)}
        bars={outcomes.map(({ losses, ways }) => ({
          label: oddsText.losses(losses),
          share: ways / total,
          figure: percent(ways / total),
          favors: sideFavoredBy(losses),
        }))}
      />
      {usesOptions && <p className="hint">{oddsText.optionsLeftOut}</p>}
    </>
  );
}

function sideFavoredBy({ attacker, defender }: Losses): Side | null {
  if (attacker === defender) return null;
  return attacker < defender ? 'attacker' : 'defender';
}
