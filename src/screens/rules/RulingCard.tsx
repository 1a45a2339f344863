import type { ReactNode } from 'react';
import { useRuleWords, usePanelWords } from '../../components/parts.js';
import { type Case, markOf } from '../../rulebook/case.js';
import { useHost, useRules } from '../context.js';
import { BoxChoices } from '../shared/BoxList.js';
import { BoxPicker } from '../shared/BoxPicker.js';

interface Props {
  readonly asked: Case;
  /** Shown instead of the case's own sentence. */
  readonly lead?: string | undefined;
  /** The card answers a typed question, so screen readers announce it. */
  readonly isAnswer: boolean;
  /** The ruling's detail. */
  readonly children: ReactNode;
}

/** The one sentence that answers a case, above the rule that it comes from and its citation. */
export function RulingCard({ asked, lead, isAnswer, children }: Props) {
  const { boxListText } = usePanelWords();
  const {
    choicesOn,
    labeledLead,
    leadOf,
    marginOf,
    questionOf,
    rulesText: text,
    sourceOf,
    sourceText,
  } = useRuleWords();
  const { canBrowse, hasOwnHeading } = useHost();
  const edition = useRules();
  const { id, point } = asked;
  const isAsking = choicesOn(asked, edition).length > 0;
  const isSuggestion = markOf(asked, edition) === 'suggestion';
  const showsRule =
    (point ?? lead) && !isAsking && !isSuggestion && choicesOn({ id }, edition).length === 0;
  const under = showsRule ? labeledLead({ id }, edition) : marginOf(asked, edition);

  return (
    <div className="card ruling-card">
      {!hasOwnHeading && <h2 className={(point ?? lead) ? 'unseen' : ''}>{questionOf(id)}</h2>}
      <div {...(isAnswer && { role: 'status', 'aria-label': text.ruling })}>
        {isSuggestion && <p className="eyebrow">{`${sourceText.suggestion} `}</p>}
        <p className="ruling-answer">{lead ?? leadOf(asked, edition)}</p>
      </div>
      {under && <p>{under}</p>}
      <BoxChoices asked={asked} />
      {!point && !lead && children}
      <p className="hint">{isAsking ? boxListText.pickOnce : sourceOf(asked, edition)}</p>
      {!canBrowse && edition.box && <BoxPicker />}
    </div>
  );
}
