import { useDeferredValue, useMemo, useState } from 'react';
import { Notice } from '../../components/Notice.js';
import { lookUp } from '../../lookup/look-up.js';
import type { Reading } from '../../lookup/reading.js';
import { askText as text } from '../../text/ask.js';
import { rulesText } from '../../text/rules-page.js';
import { answerOf } from '../../text/rulings.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { useTutor, useVariant } from '../context.js';
import { Ruling } from '../rules/Ruling.js';
import { useTitle } from '../shared/use-title.js';
import { CommonDisputes } from './CommonDisputes.js';
import { NumbersAnswer } from './NumbersAnswer.js';
import { OtherReadings } from './OtherReadings.js';

export function AskScreen() {
  const query = useDeferredValue(useTutor((state) => state.query));
  const variant = useVariant();
  const readings = useMemo(() => lookUp(query, { variant }), [query, variant]);
  const [picked, setPicked] = useState<Reading | null>(null);
  const shown = readings.find((reading) => reading === picked) ?? readings[0];
  const others = (
    <OtherReadings readings={readings.filter((reading) => reading !== shown)} onPick={setPicked} />
  );
  useTitle(VIEW_NAMES.ask);

  function answer() {
    if (!shown) return query.trim() === '' ? <CommonDisputes /> : <NotCovered />;
    if (shown.kind === 'rule') return <Ruling id={shown.id}>{others}</Ruling>;
    if (shown.kind === 'too-long') {
      return (
        <Notice tone="bad" urgent>
          <p>{text.tooLong(shown.limit)}</p>
        </Notice>
      );
    }
    return (
      <NumbersAnswer key={JSON.stringify(shown)} reading={shown}>
        {others}
      </NumbersAnswer>
    );
  }

  return (
    <>
      {answer()}
      <p className="unseen" aria-live="polite">
        {shown?.kind === 'rule'
          ? answerOf(shown.id, variant)
          : !shown && query.trim() !== '' && text.noRuling}
      </p>
    </>
  );
}

function NotCovered() {
  return (
    <>
      <Notice label={text.notCovered}>
        <p>{text.covered}</p>
        <p>{rulesText.notCovered}</p>
      </Notice>
      <CommonDisputes />
    </>
  );
}
