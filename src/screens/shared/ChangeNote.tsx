import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { resolveDraft, type ResolvedRoll } from '../../rules/roll.js';
import type { Entered } from '../../store/roll/state.js';
import { expertText as text } from '../../text/expert.js';
import { verdictOf } from '../../text/verdict.js';

interface Props {
  readonly thrown: readonly Entered[];

  readonly after: ResolvedRoll;
  readonly onUndo: () => void;
}

/** The verdict before and after the expert options changed the attack dice. */
export function ChangeNote({ thrown, after, onUndo }: Props) {
  const { changed: changes = [] } = after;
  if (changes.length === 0) return null;
  const before = resolveDraft({ ...after.faces, attacker: thrown, variant: after.variant });

  return (
    <Notice urgent>
      {changes.map((change) => (
        <p key={change.option}>
          <b>{text.change(change)}</b>
        </p>
      ))}
      {before.ok && <p>{text.before(verdictOf(before.losses))}</p>}
      <p>{text.after(verdictOf(after.losses))}</p>
      <Button look="link" onClick={onUndo}>
        {text.undo}
      </Button>
    </Notice>
  );
}
