import type { ReactNode } from 'react';
import { useRuleWords } from '../../components/parts.js';
import { rulesOf } from '../../rules/box.js';
import { fixedValuesIn } from '../../rules/cards.js';
import { setsTraded } from '../../store/game/turn.js';
import { useBox, useTutor } from '../context.js';
import { Ruling } from '../rules/Ruling.js';
import { Link } from '../shared/Link.js';
import { useIsStale } from '../shared/use-stale.js';
import { StillOn } from '../turn/questions.js';

/** Answers "Which set are we on?" from the game's count. With no count, the tool asks for one. */
export function NextSet({ others }: { readonly others: ReactNode }) {
  const { newArmiesText } = useRuleWords();
  const isStale = useIsStale();
  const game = useTutor((state) => state.game);
  const sets = setsTraded(game);
  const rules = rulesOf(useBox());
  const isCounted = game.setsBefore !== null && !fixedValuesIn(rules, game.way === 'missions');
  if (isCounted && isStale) return <StillOn />;
  return (
    <>
      {isCounted && (
        <Link className="button link" to={{ view: 'turn' }}>
          {newArmiesText.fromCount(sets)}
        </Link>
      )}
      <Ruling id="set-values" question={{ given: isCounted ? { set: sets + 1 } : {}, others }} />
    </>
  );
}
