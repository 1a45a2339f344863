import { Button } from '../../components/Button.js';
import { Disclosure } from '../../components/Disclosure.js';
import { standingOf, type Fight } from '../../rules/fight.js';
import { optionsUsedIn } from '../../store/battle-selectors.js';
import {
  changeLatestDie,
  newBattle,
  setCalledOff,
  undo,
  undoLatestChange,
} from '../../store/fight-actions.js';
import { battleText as text } from '../../text/battle.js';
import { useAct, useTutor } from '../context.js';
import { ChangeNote } from '../shared/ChangeNote.js';
import { ExpertOptions } from '../shared/ExpertOptions.js';

export function FightTools({ fight }: { readonly fight: Fight }) {
  const act = useAct();
  const usesOptions = useTutor((state) => state.options.length > 0);
  const { status, log } = standingOf(fight);
  const [round, roll] = [fight.rounds.at(-1), log.at(-1)];

  return (
    <>
      <div className="round-buttons">
        <Button onClick={() => act(undo)}>{text.undo}</Button>
        {(status === 'going' || status === 'called-off') && (
          <Button onClick={() => act(setCalledOff(!fight.calledOff))}>
            {fight.calledOff ? text.carryOn : text.callOff}
          </Button>
        )}
        {status !== 'going' && <Button onClick={() => act(newBattle)}>{text.newBattle}</Button>}
      </div>
      {round && roll && (
        <>
          <ChangeNote
            thrown={round.attacker}
            changes={round.changes ?? []}
            after={roll}
            onUndo={() => act(undoLatestChange)}
          />
          <Disclosure summary={text.expert} startsOpen={usesOptions}>
            <ExpertOptions
              faces={roll.faces}
              used={optionsUsedIn(fight)}
              onChange={(change) => act(changeLatestDie(change))}
            />
          </Disclosure>
        </>
      )}
    </>
  );
}
