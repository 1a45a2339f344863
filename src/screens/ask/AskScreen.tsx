import { useDeferredValue, useMemo } from 'react';
import { Notice } from '../../components/Notice.js';
import { interpret } from '../../lookup/interpret.js';
import type { FullReading } from '../../lookup/reading.js';
import { answerOf, questionOf, type RulingId } from '../../rulebook/rulebook.js';
import type { VariantId } from '../../rules/variant.js';
import { ask, pickReading } from '../../store/navigation.js';
import { askText as text } from '../../text/ask.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { useAct, useHost, useTitle, useTutor, useVariant } from '../context.js';
import { Ruling } from '../rules/Ruling.js';
import { SearchField } from '../shared/SearchField.js';
import { VariantSwitches } from '../shared/VariantSwitches.js';
import { RouteAnswer } from './BattleAnswer.js';
import { CommonDisputes } from './CommonDisputes.js';
import { NoAnswer, whyNoAnswer } from './NoAnswer.js';
import { NumbersAnswer } from './NumbersAnswer.js';
import { OtherReadings } from './OtherReadings.js';

export function AskScreen() {
  const query = useDeferredValue(useTutor((state) => state.query));
  const { canBrowse } = useHost();
  const variant = useVariant();
  const found = useMemo(() => interpret(query, variant), [query, variant]);
  const act = useAct();
  const index = useTutor((state) => state.reading.index);
  const pick = (reading: FullReading) => act(pickReading(found.readings.indexOf(reading)));
  const shown = found.readings[index] ?? found.readings[0];
  const others = found.readings.filter((reading) => reading !== shown);
  const isEmpty = query.trim() === '';
  useTitle(VIEW_NAMES.ask);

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
      {!canBrowse && <SearchField onChange={({ target }) => act(ask(target.value))} />}
      {shown && <OtherVariants named={found.otherVariants ?? []} />}
      {answer()}
      <p className="unseen" aria-live="polite">
        {shown?.kind === 'rule'
          ? `${shown.closest ? `${text.closest}: ${questionOf(shown.id)} ` : ''}${answerOf(shown.id, variant)}`
          : !shown && !isEmpty && (whyNoAnswer(found) ?? text.noRuling)}
      </p>
    </>
  );
}

/** Stands above one side's dice limit, for a question that may have been about the other's. */
function OtherLimit({ shown }: { readonly shown: RulingId }) {
  const variant = useVariant();
  if (shown !== 'attacker-dice' && shown !== 'defender-dice') return null;
  const other = shown === 'attacker-dice' ? 'defender-dice' : 'attacker-dice';
  return (
    <Notice>
      <p>
        <b>{text.dependsOnSide}</b>
        <span>{` ${answerOf(other, variant)}`}</span>
      </p>
    </Notice>
  );
}

/** Warns that the answer is not for the variant that the text names, and offers to switch. */
function OtherVariants({ named }: { readonly named: readonly VariantId[] }) {
  const variant = useVariant();
  if (named.length === 0) return null;
  return (
    <Notice urgent>
      <p>{text.otherVariant(variant)}</p>
      <VariantSwitches variants={named} tight />
    </Notice>
  );
}
