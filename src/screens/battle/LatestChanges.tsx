import { Disclosure } from '../../components/Disclosure.js';
import { summarize, type Battle } from '../../rules/battle.js';
import { optionsUsedIn } from '../../store/battle/selectors.js';
import { changeLatestDie, undoLatestChange } from '../../store/battle/actions.js';
import { battleText } from '../../text/battle.js';
import { useAct, useTutor } from '../context.js';
import { ChangeNote } from '../shared/ChangeNote.js';
import { ExpertOptions } from '../shared/ExpertOptions.js';

/** The expert options, applied to the roll last logged. */
export function LatestChanges({ battle }: { readonly battle: Battle }) {
  const act = useAct();
  const usesOptions = useTutor((state) => state.options.length > 0);
  const [thrown, roll] = [battle.rounds.at(-1), summarize(battle).log.at(-1)];
  if (!thrown || !roll) return null;

  return (
    <Disclosure summary={battleText.expert} startsOpen={usesOptions}>
      <ExpertOptions
        faces={roll.faces}
        used={optionsUsedIn(battle)}
        onChange={(change) => act(changeLatestDie(change))}
      />
      <ChangeNote
        thrown={thrown.attacker}

        after={roll}
        onUndo={() => act(undoLatestChange)}
      />
    </Disclosure>
  );
}
