import { useRuleWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { leavesRisikoOpen } from '../../lookup/named-rules.js';
import { type Edition, isSpecial } from '../../rules/edition.js';
import { chooseBox } from '../../store/settings.js';
import { useAct, useBox } from '../context.js';

interface Props {
  readonly query: string;
  readonly named: Edition | null;
}

/** Says that the answer is for the box that the question names, and offers to choose that box. */
export function NamedNote({ query, named }: Props) {
  const { askText: text } = useRuleWords();
  const act = useAct();
  const own = useBox();
  const box = named && !isSpecial(named.variant) && named.box !== own && named.box;
  if (named?.variant === 'classic' && !box) return <p className="label">{text.forClassic}</p>;
  if (!box) return !own && leavesRisikoOpen(query) && <p className="hint">{text.whichRisiko}</p>;
  return (
    <div className="row apart">
      <p className="label">{text.forBox(box)}</p>
      <Button look="quiet" onClick={() => act(chooseBox(box))}>
        {text.myBox}
      </Button>
    </div>
  );
}
