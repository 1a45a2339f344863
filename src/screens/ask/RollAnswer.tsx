import { useMemo } from 'react';
import { useRuleWords, useWords } from '../../components/parts.js';
import { Board } from '../../components/Board.js';
import type { CountedRoll } from '../../lookup/reading.js';
import { resolveDraft } from '../../rules/roll.js';
import { previewTypedRoll } from '../../store/preview.js';
import { pictureAsThrown } from '../../tutor/picture.js';
import { useRules } from '../context.js';
import { Link } from '../shared/Link.js';
import { Share } from '../shared/Share.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';
import { Replay } from '../walkthrough/Walkthrough.js';

export function RollAnswer({ reading }: { readonly reading: CountedRoll }) {
  const { summaryOf } = useWords();
  const { askText: text } = useRuleWords();
  const rules = useRules();
  const { variant } = rules;
  const roll = useMemo(() => resolveDraft({ ...reading, variant }), [reading, variant]);
  const preview = previewTypedRoll(reading, reading.armies, rules);
  const target = { view: 'battle', preview } as const;

  return (
    <>
      {roll.ok ? (
        <>
          <Replay key={summaryOf(roll)} roll={roll} />
          <VariantNote variant={roll.variant} />
        </>
      ) : (
        <>
          <Violations violations={roll.violations} />
          <Board picture={pictureAsThrown(reading)} />
        </>
      )}
      <div className="row">
        <Link className="button primary" to={target}>
          {text.openRoll}
        </Link>
        {roll.ok && <Share summary={summaryOf(roll)} subject={target} />}
      </div>
    </>
  );
}
