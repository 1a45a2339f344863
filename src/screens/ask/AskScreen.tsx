import { useDeferredValue, useMemo } from 'react';
import { Notice } from '../../components/Notice.js';
import { interpret } from '../../lookup/interpret.js';
import type { FullReading } from '../../lookup/reading.js';
import { rulesNamedIn } from '../../lookup/named-rules.js';
import { answerOf } from '../../rulebook/answer.js';
import { questionOf, type RulingId } from '../../rulebook/rulebook.js';
import { ask, pickReading } from '../../store/navigation.js';
import { askText as text } from '../../text/ask.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { NamedRules, useAct, useEdition, useHost, useTitle, useTutor } from '../context.js';
import { Ruling } from '../rules/Ruling.js';
import { SearchField } from '../shared/SearchField.js';
import { RouteAnswer } from './BattleAnswer.js';
import { CommonDisputes } from './CommonDisputes.js';
import { NamedNote } from './NamedNote.js';
import { NoAnswer, whyNoAnswer } from './NoAnswer.js';
import { NumbersAnswer } from './NumbersAnswer.js';
import { OtherReadings } from './OtherReadings.js';

export function AskScreen() {
  const query = useDeferredValue(useTutor((state) => state.query));
  const { canBrowse } = useHost();
  const act = useAct();
  const inForce = useEdition();
  const named = useMemo(() => rulesNamedIn(query, inForce), [query, inForce]);
  useTitle(VIEW_NAMES.ask);

  return (
    <>
      {!canBrowse && <SearchField onChange={({ target }) => act(ask(target.value))} />}
      <NamedNote query={query} named={named} />
      <NamedRules value={named}>
        <Answer query={query} />
      </NamedRules>
    </>
  );
}

function Answer({ query }: { readonly query: string }) {
  const edition = useEdition();
  const found = useMemo(() => interpret(query, edition.variant), [query, edition.variant]);
  const act = useAct();
  const index = useTutor((state) => state.reading.index);
  const pick = (reading: FullReading) => act(pickReading(found.readings.indexOf(reading)));
  const shown = found.readings[index] ?? found.readings[0];
  const others = found.readings.filter((reading) => reading !== shown);
  const isEmpty = query.trim() === '';

  function answer() {
    if (!shown) return isEmpty ? <CommonDisputes /> : <NoAnswer found={found} />;
    if (shown.kind === 'rule') {
      return (
        <>
          {found.isSideOpen && <OtherLimit shown={shown.id} />}
          {shown.closest && (
            <Notice label={text.closest}>
              <p>{text.doubt}</p>
            </Notice>
          )}
          <Ruling id={shown.id} given={shown.given}>
            <OtherReadings readings={others} onPick={pick} />
          </Ruling>
        </>
      );
    }
    if (shown.kind === 'route') {
      return (
        <RouteAnswer reading={shown}>
          <OtherReadings readings={others} onPick={pick} />
        </RouteAnswer>
      );
    }
    if (shown.kind === 'too-long') {
      return (
        <Notice tone="bad" urgent>
          <p>{text.tooLong(shown.limit)}</p>
        </Notice>
      );
    }
    return (
      <NumbersAnswer reading={shown} dottedPair={found.dottedPair} others={others} onPick={pick} />
    );
  }

  return (
    <>
      {answer()}
      <p className="unseen" aria-live="polite">
        {shown?.kind === 'rule'
          ? `${shown.closest ? `${text.closest}: ${questionOf(shown.id)} ` : ''}${answerOf(shown.id, edition)}`
          : !shown && !isEmpty && (whyNoAnswer(found) ?? text.noRuling)}
      </p>
    </>
  );
}

/** Stands above one side's dice limit, for a question that may have been about the other's. */
function OtherLimit({ shown }: { readonly shown: RulingId }) {
  const edition = useEdition();
  if (shown !== 'attacker-dice' && shown !== 'defender-dice') return null;
  const other = shown === 'attacker-dice' ? 'defender-dice' : 'attacker-dice';
  return (
    <Notice>
      <p>
        <b>{text.dependsOnSide}</b>
        <span>{` ${answerOf(other, edition)}`}</span>
      </p>
    </Notice>
  );
}
