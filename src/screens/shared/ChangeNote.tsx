import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { withChanges, type DieChange } from '../../rules/expert.js';
import { resolveDraft, type ResolvedRoll } from '../../rules/roll.js';
import type { Entered } from '../../store/state.js';
import { expertText as text } from '../../text/expert.js';

interface Props {
  readonly thrown: readonly Entered[];
  readonly changes: readonly DieChange[];
  readonly after: ResolvedRoll;
  readonly onUndo: () => void;
}

/** The verdict before and after the expert options changed the attack dice. */
export function ChangeNote({ thrown, changes, after, onUndo }: Props) {
  if (changes.length === 0) return null;
  const before = resolveDraft({ ...after.faces, attacker: thrown, variant: after.variant });

  return (
    <Notice urgent>
      {changes.map((change, at) => (
        <p key={change.option}>
          <b>{text.change(change, withChanges(thrown, changes.slice(0, at))[change.index])}</b>
        </p>
      ))}
      {before.ok && <p>{text.before(before.losses)}</p>}
      <p>{text.after(after.losses)}</p>
      <Button look="link" onClick={onUndo}>
        {text.undo}
      </Button>
    </Notice>
  );
}
