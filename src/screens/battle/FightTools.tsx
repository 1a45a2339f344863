import { Button } from '../../components/Button.js';
import { standingOf, type Fight } from '../../rules/fight.js';
import { newBattle, setCalledOff } from '../../store/fight-actions.js';
import { goTo } from '../../store/navigation.js';
import { battleText as text } from '../../text/battle.js';
import { useAct } from '../context.js';
import { Link } from '../shared/Link.js';

export function FightTools({ fight }: { readonly fight: Fight }) {
  const act = useAct();
  const { status } = standingOf(fight);

  return (
    <div className="round-buttons">
      <Link className="button plain" to={goTo('battle', String(fight.rounds.length))}>
        {text.why}
      </Link>
      {(status === 'going' || status === 'called-off') && (
        <Button onClick={() => act(setCalledOff(!fight.calledOff))}>
          {fight.calledOff ? text.carryOn : text.callOff}
        </Button>
      )}
      {status !== 'going' && <Button onClick={() => act(newBattle)}>{text.newBattle}</Button>}
    </div>
  );
}
