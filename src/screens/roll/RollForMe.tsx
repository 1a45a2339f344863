import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Button } from '../../components/Button.js';
import { DiceCounts } from '../../components/DiceCounts.js';
import { addStyles } from '../../components/styles.js';
import { diceAnnounced } from '../../rules/armies.js';
import type { BySide } from '../../rules/side.js';
import { mostDiceNext, rollForMe } from '../../store/next-roll.js';
import { rollText } from '../../text/roll.js';
import { useAct, useHost, useTutor } from '../context.js';
import css from './RollForMe.css?inline';

addStyles(css);

export function RollForMe({ onRolled }: { readonly onRolled: () => void }) {
  const { random } = useHost();
  const act = useAct();
  const most = useTutor(useShallow(mostDiceNext));
  const [wishes, setWishes] = useState<BySide<number | null>>({ attacker: null, defender: null });
  const counts = diceAnnounced(wishes, most);

  function roll() {
    act(rollForMe(counts, random));
    onRolled();
  }

  return (
    <div className="roll-for-me card">
      <DiceCounts
        most={most}
        counts={counts}
        onChoose={(side, count) => setWishes({ ...wishes, [side]: count })}
      />
      <Button look="primary" unavailable={counts.attacker === 0} onClick={roll}>
        {rollText.rollForMe}
      </Button>
    </div>
  );
}
