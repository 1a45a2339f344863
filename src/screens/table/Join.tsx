import { dequal } from 'dequal/lite';
import { usePanelWords, useWords } from '../../components/parts.js';
import { Picks } from '../../components/Picks.js';
import { isOpen } from '../../store/game/table.js';
import { goToTarget } from '../../store/navigation.js';
import { joinBattle, rulesAfterJoining } from '../../store/preview.js';
import { useAct, useTutor } from '../context.js';
import { useBattle } from './use-battle.js';

const WAYS = ['this-turn', 'new-turn', 'new-game'] as const;

/** Asks where in the reader's game a previewed battle belongs. */
export function Join() {
  const { previewText: text } = useWords();
  const { joinText } = usePanelWords();
  const act = useAct();
  const own = useTutor((state) => state.game);
  const linked = useBattle().game.rules;
  const rules = rulesAfterJoining(own.rules, linked);
  const back = () => act(goToTarget({ view: 'battle', preview: null }));
  if (isOpen(own.dice)) {
    return (
      <>
        <p>{joinText.settleOwnFirst}</p>
        <Picks
          picks={[
            { lead: text.back, onPick: back },
            { ...joinText.ways['new-game'], onPick: () => act(joinBattle('new-game')) },
          ]}
        />
      </>
    );
  }

  return (
    <>
      {(!dequal(rules, own.rules) || rules.variant !== linked.variant) && (
        <p>{text.foughtBy(rules)}</p>
      )}
      <Picks
        picks={WAYS.map((way) => ({ ...joinText.ways[way], onPick: () => act(joinBattle(way)) }))}
      />
    </>
  );
}
