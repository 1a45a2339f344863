import { Icon } from '../../components/Icon.js';
import { summarize, type Battle } from '../../rules/battle.js';
import { battleText as text } from '../../text/battle.js';
import { Link } from '../shared/Link.js';
import { Replay } from '../walkthrough/Walkthrough.js';

interface Props {
  readonly battle: Battle | null;
  readonly number: number;
}

export function LoggedRoll({ battle, number }: Props) {
  const roll = battle && summarize(battle).log[number - 1];
  return (
    <div className="stack">
      <div className="row apart">
        <Link className="button plain" to={{ view: 'battle' }}>
          <Icon name="previous" />
          <span>{text.backToBattle}</span>
        </Link>
        {roll && <h2>{text.rollNumber(number)}</h2>}
      </div>
      {roll ? <Replay roll={roll} /> : <p>{text.logEmpty}</p>}
    </div>
  );
}
