import { Suspense, useDeferredValue, useMemo } from 'react';
import { Notice } from '../../components/Notice.js';
import { readPart, usePart, useRuleWords, useWords } from '../../components/parts.js';
import { rulesNamedIn } from '../../lookup/named-rules.js';
import type { FilledRule, FullReading } from '../../lookup/reading.js';
import { workOut } from '../../rulebook/tools.js';
import type { Edition } from '../../rules/edition.js';
import { VARIANTS } from '../../rules/variant.js';
import { ask, confirmReading } from '../../store/navigation.js';
import { NamedRules, useAct, useRules, useHost, useTitle, useTutor } from '../context.js';
import { Loading } from '../late.js';
import { Ruling } from '../rules/Ruling.js';
import { SearchField } from '../shared/SearchField.js';
import { chooseReading } from './choose-reading.js';
import { CommonDisputes } from './CommonDisputes.js';
import { Doubt } from './Doubt.js';
import { FightAnswer } from './FightAnswer.js';
import { nameOfReading } from './name-of-reading.js';
import { NamedNote } from './NamedNote.js';
import { NextSet } from './NextSet.js';
import { LanguageOffer, NoAnswer, whyNoAnswer } from './NoAnswer.js';
import { OtherReadings } from './OtherReadings.js';
import type { RuleWords } from '../../text/words.js';

export function AskScreen() {
  const { VIEW_NAMES } = useWords();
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
        {query.trim() === '' ? (
          <CommonDisputes />
        ) : (
          <Suspense fallback={<Loading />}>
            <Answer query={query} />
          </Suspense>
        )}
      </NamedRules>
    </>
  );
}

function Answer({ query }: { readonly query: string }) {
  const words = useRuleWords();
  const text = words.askText;
  const edition = useRules();
  const { interpret } = usePart('search');
  const own = useMemo(() => interpret(query, edition.variant), [interpret, query, edition.variant]);
  // A link or a widget may ask in English, whatever its reader's language.
  const { parts } = useHost();
  const english = own.writtenIn === 'en' ? readPart(parts.en.search).interpret : null;
  const found = useMemo(
    () => english?.(query, edition.variant) ?? own,
    [english, query, edition.variant, own],
  );
  const act = useAct();
  const confirmed = useTutor((state) => state.page.reading);
  const { shown, offers } = useMemo(
    () => chooseReading(query, found.readings, confirmed),
    [query, found, confirmed],
  );
  const pick = (reading: FullReading) =>
    reading.kind !== 'too-long' && act(confirmReading(reading));
  const isOther = (it: FullReading) =>
    !shown || nameOfReading(it, words) !== nameOfReading(shown, words);
  const otherReadings = offers.filter(isOther);
  const others = <OtherReadings readings={otherReadings} onPick={pick} />;
  const otherIds = otherReadings.flatMap((it) => (it.kind === 'rule' ? it.id : []));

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
    if (shown.given?.isNextSet) return <NextSet others={others} />;
    const lead = leadForBothSides(shown, edition, words);
    return <Ruling id={shown.id} question={{ ...shown, lead, others, otherIds }} />;
  }

  function announce() {
    if (shown) return '';
    return offers.length > 0 ? text.whichOne : (whyNoAnswer(found, words) ?? text.notCovered);
  }

  return (
    <>
      {own.writtenIn && own.writtenIn !== 'other' && <LanguageOffer language={own.writtenIn} />}
      {answer()}
      <p className="unseen" aria-live="polite">
        {announce()}
      </p>
    </>
  );
}

/** Gives both sides' dice limits when a question names no side, since one alone could mislead. */
function leadForBothSides(
  { isSideOpen, given = {}, point }: FilledRule,
  edition: Edition,
  words: RuleWords,
) {
  if (!isSideOpen) return undefined;
  const result = workOut('attack-dice', given, edition);
  if (result.kind === 'dice') return words.tellBothSides(result);
  return point ? undefined : words.askText.mostDice(VARIANTS[edition.variant].mostDice);
}
