import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { standingOf, type Fight } from '../../rules/fight.js';
import { resumeFight } from '../../store/fight-actions.js';
import { battleText as text } from '../../text/battle.js';
import { useAct } from '../context.js';

/** Offers the way back to an unfinished fight, while the odds of another battle show. */
export function WaitingFight({ fight }: { readonly fight: Fight }) {
  const act = useAct();
  const { armies, status } = standingOf(fight);
  const isUnfinished = status === 'going' || (status === 'captured' && fight.movedIn === null);
  if (!isUnfinished) return null;
  return (
    <Notice>
      <p>{text.waiting(armies)}</p>
      <Button look="link" onClick={() => act(resumeFight)}>
        {text.resume}
      </Button>
    </Notice>
  );
}
