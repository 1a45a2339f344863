import { Disclosure } from '../../components/Disclosure.js';
import { standingOf, type Fight } from '../../rules/fight.js';
import { optionsUsedIn } from '../../store/battle-selectors.js';
import { changeLatestDie, undoLatestChange } from '../../store/fight-actions.js';
import { battleText } from '../../text/battle.js';
import { useAct, useTutor } from '../context.js';
import { ChangeNote } from '../shared/ChangeNote.js';
import { ExpertOptions } from '../shared/ExpertOptions.js';

/** The expert options, applied to the roll last logged. */
export function LatestChanges({ fight }: { readonly fight: Fight }) {
  const act = useAct();
  const usesOptions = useTutor((state) => state.options.length > 0);
  const [round, roll] = [fight.rounds.at(-1), standingOf(fight).log.at(-1)];
  if (!round || !roll) return null;

  return (
    <Disclosure summary={battleText.expert} startsOpen={usesOptions}>
      <ExpertOptions
        faces={roll.faces}
        used={optionsUsedIn(fight)}
        onChange={(change) => act(changeLatestDie(change))}
      />
      <ChangeNote
        thrown={round.attacker}
        changes={round.changes ?? []}
        after={roll}
        onUndo={() => act(undoLatestChange)}
      />
    </Disclosure>
  );
}
