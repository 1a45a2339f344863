import { Button } from '../../components/Button.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { changeDie, startNewTurn, undoChange } from '../../store/roll-actions.js';
import { optionsUsed } from '../../store/roll-entry.js';
import { expertText } from '../../text/expert.js';
import { useAct, useTutor } from '../context.js';
import { ChangeNote } from '../shared/ChangeNote.js';
import { ExpertOptions } from '../shared/ExpertOptions.js';

export function RollExpert({ roll }: { readonly roll: ResolvedRoll | null }) {
  const act = useAct();
  const entry = useTutor((state) => state.roll);

  return (
    <>
      <ExpertOptions
        faces={roll?.faces ?? null}
        used={optionsUsed(entry)}
        onChange={(change) => act(changeDie(change))}
      />
      {roll && (
        <ChangeNote
          thrown={entry.thrown.attacker}
          changes={entry.changes}
          after={roll}
          onUndo={() => act(undoChange)}
        />
      )}
      {entry.commanderUsed && (
        <Button onClick={() => act(startNewTurn)}>{expertText.newTurn}</Button>
      )}
    </>
  );
}
