import { useDeferredValue, useMemo } from 'react';
import { Notice } from '../../components/Notice.js';
import { interpret } from '../../lookup/interpret.js';
import { rulesNamedIn } from '../../lookup/named-rules.js';
import type { FullReading } from '../../lookup/reading.js';
import { answerOf } from '../../rulebook/answer.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { ask, confirmReading } from '../../store/navigation.js';
import { askText as text } from '../../text/ask.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { NamedRules, useAct, useRules, useHost, useTitle, useTutor } from '../context.js';
import { Ruling } from '../rules/Ruling.js';
import { SearchField } from '../shared/SearchField.js';
import { chooseReading } from './choose-reading.js';
import { CommonDisputes } from './CommonDisputes.js';
import { Doubt } from './Doubt.js';
import { FightAnswer } from './FightAnswer.js';
import { nameOfReading } from './name-of-reading.js';
import { NamedNote } from './NamedNote.js';
import { NextSet } from './NextSet.js';
import { NoAnswer, whyNoAnswer } from './NoAnswer.js';
import { OtherReadings } from './OtherReadings.js';

export function AskScreen() {
  const query = useDeferredValue(useTutor((state) => state.page.query));
  const { canBrowse } = useHost();
  const act = useAct();
  const inForce = useRules();
  const named = useMemo(() => {
    const edition = rulesNamedIn(query, inForce);
    return edition && { ...inForce, ...edition };
  }, [query, inForce]);
  useTitle(VIEW_NAMES.ask);

  return (
    <>
      {!canBrowse && <SearchField onChange={({ target }) => act(ask(target.value))} />}
      <NamedNote query={query} named={named} />
      <NamedRules value={named}>
        {query.trim() === '' ? <CommonDisputes /> : <Answer query={query} />}
      </NamedRules>
    </>
  );
}

function Answer({ query }: { readonly query: string }) {
  const edition = useRules();
  const found = useMemo(() => interpret(query, edition.variant), [query, edition.variant]);
  const act = useAct();
  const confirmed = useTutor((state) => state.page.reading);
  const { shown, offers } = useMemo(
    () => chooseReading(query, found.readings, confirmed),
    [query, found, confirmed],
  );
  const pick = (reading: FullReading) =>
    reading.kind !== 'too-long' && act(confirmReading(reading));
  const isOther = (it: FullReading) => !shown || nameOfReading(it) !== nameOfReading(shown);
  const others = <OtherReadings readings={offers.filter(isOther)} onPick={pick} />;

  function answer() {
    if (!shown && offers.length === 0) return <NoAnswer found={found} />;
    if (!shown) return <Doubt key={query} query={query} readings={offers} onPick={pick} />;
    if (shown.kind === 'too-long') {
      return (
        <Notice tone="bad" urgent>
          <p>{text.tooLong(shown.limit)}</p>
        </Notice>
      );
    }
    if (shown.kind !== 'rule') {
      return (
        <FightAnswer reading={shown} onPick={pick}>
          {others}
        </FightAnswer>
      );
    }
    if (shown.given?.isNextSet) return <NextSet>{others}</NextSet>;
    return (
      <>
        {found.isSideOpen && <OtherLimit shown={shown.id} />}
        <Ruling id={shown.id} given={shown.given} isOffered={shown.isOffered}>
          {others}
        </Ruling>
      </>
    );
  }

  function spoken() {
    if (!shown) return offers.length > 0 ? text.whichOne : (whyNoAnswer(found) ?? text.noRuling);
    return shown.kind === 'rule' && !shown.given ? answerOf(shown.id, edition) : '';
  }

  return (
    <>
      {answer()}
      <p className="unseen" aria-live="polite">
        {spoken()}
      </p>
    </>
  );
}

/** Stands above one side's dice limit, for a question that may have been about the other's. */
function OtherLimit({ shown }: { readonly shown: RulingId }) {
  const edition = useRules();
  if (shown !== 'attacker-dice' && shown !== 'defender-dice') return null;
  const other = shown === 'attacker-dice' ? 'defender-dice' : 'attacker-dice';
  return (
    <Notice tone="quiet">
      <p>
        <b>{text.dependsOnSide}</b>
        <span>{` ${answerOf(other, edition)}`}</span>
      </p>
    </Notice>
  );
}
