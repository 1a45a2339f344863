import { Button } from '../../components/Button.js';
import { summarize, type Battle } from '../../rules/battle.js';
import { newBattle, setCalledOff, undo } from '../../store/battle/actions.js';
import { isEntering } from '../../store/battle/selectors.js';
import { battleText as text } from '../../text/battle.js';
import { useAct, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';

interface Props {
  readonly battle: Battle;
  readonly onNewBattle: () => void;
}

export function BattleTools({ battle, onNewBattle }: Props) {
  const act = useAct();
  // While a roll is tapped in, Undo is beside the keys and takes back a die.
  const canUndo = useTutor((state) => !isEntering(state.battle));
  const { status } = summarize(battle);

  function startAnew() {
    act(newBattle);
    onNewBattle();
  }

  return (
    <div className="battle-buttons">
      {canUndo && <Button onClick={() => act(undo)}>{text.undo}</Button>}
      <Link className="button plain" to={{ view: 'battle', subject: String(battle.rounds.length) }}>
        {text.why}
      </Link>
      {(status === 'going' || status === 'called-off') && (
        <Button onClick={() => act(setCalledOff(!battle.calledOff))}>
          {battle.calledOff ? text.carryOn : text.callOff}
        </Button>
      )}
      {status !== 'going' && <Button onClick={startAnew}>{text.newBattle}</Button>}
    </div>
  );
}
