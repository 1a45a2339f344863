import { Button } from '../../components/Button.js';
import { standingOf, type Fight } from '../../rules/fight.js';
import { newBattle, setCalledOff } from '../../store/fight-actions.js';
import { battleText as text } from '../../text/battle.js';
import { useAct } from '../context.js';
import { Link } from '../shared/Link.js';

interface Props {
  readonly fight: Fight;
  readonly onNewBattle: () => void;
}

export function FightTools({ fight, onNewBattle }: Props) {
  const act = useAct();
  const { status } = standingOf(fight);

  function startAnew() {
    act(newBattle);
    onNewBattle();
  }

  return (
    <div className="round-buttons">
      <Link className="button plain" to={{ view: 'battle', subject: String(fight.rounds.length) }}>
        {text.why}
      </Link>
      {(status === 'going' || status === 'called-off') && (
        <Button onClick={() => act(setCalledOff(!fight.calledOff))}>
          {fight.calledOff ? text.carryOn : text.callOff}
        </Button>
      )}
      {status !== 'going' && <Button onClick={startAnew}>{text.newBattle}</Button>}
    </div>
  );
}
