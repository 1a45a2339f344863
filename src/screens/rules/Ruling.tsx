import type { ReactNode } from 'react';
import { useRuleWords } from '../../components/parts.js';
import { Disclosure } from '../../components/Disclosure.js';
import { type Case, isChangedByBattle, markOf } from '../../rulebook/case.js';
import { EXAMPLES } from '../../rulebook/examples.js';
import type { Given } from '../../rulebook/given.js';
import { relatedTo, type RulingId, RULINGS } from '../../rulebook/rulebook.js';
import { useHost, useRules } from '../context.js';
import { Share } from '../shared/Share.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Tool, useTool } from '../tools/Tool.js';
import { Example } from './Example.js';
import { Points } from './Points.js';
import { RulingCard } from './RulingCard.js';
import { RulingFigure } from './RulingFigure.js';
import { RulingLinks } from './RulingLinks.js';
import './Ruling.css';

/** What a typed question brings to its ruling. */
interface Question {
  readonly point?: string | undefined;
  readonly given?: Given | undefined;
  /** `given` is only a guess from the question, so the tool asks for confirmation. */
  readonly isOffered?: boolean | undefined;
  /** A sentence worked out for this question, which replaces the ruling's opening sentence. */
  readonly lead?: string | undefined;
  /** The other readings of the question. */
  readonly others?: ReactNode;
  /** The rulings among `others`, which are left out of the related rulings. */
  readonly otherIds?: readonly RulingId[];
}

interface Props {
  readonly id: RulingId;
  readonly question?: Question;
}

/** A ruling in full: its answer and citation, its example or tool, its points and its sources. */
export function Ruling({ id, question }: Props) {
  if (useHost().wantsBoardOnly && EXAMPLES[id]) return <Example id={id} />;
  return <InFull key={JSON.stringify([id, question?.given])} id={id} question={question} />;
}

function InFull({ id, question }: Props) {
  const { answerInFull, byWhichRules, detailOf, listedPoints, rulesText: text } = useRuleWords();
  const { canBrowse } = useHost();
  const edition = useRules();
  const { figure } = RULINGS[id];
  const { point, lead, others, otherIds = [] } = question ?? {};
  const asked: Case = point && markOf({ id, point }, edition) ? { id, point } : { id };
  const tool = useTool(id, question);
  const toolLeads = tool?.cameFilled && !asked.point && !lead;
  const figured = tool && !asked.point && (tool.told.summary ?? tool.told.answer);

  const detail = detailOf(id, edition).map((paragraph) => <p key={paragraph}>{paragraph}</p>);
  const points = listedPoints(id, edition).filter((it) => it.point !== asked.point);
  const related = relatedTo(id).filter((it) => !otherIds.includes(it));
  const card = (
    <RulingCard asked={asked} lead={lead} isAnswer={question !== undefined && !toolLeads}>
      {canBrowse && detail}
    </RulingCard>
  );
  const beside = toolLeads ? card : tool ? <Tool {...tool} /> : EXAMPLES[id] && <Example id={id} />;

  return (
    <div className="ruling">
      <div className="stack">
        {toolLeads ? <Tool {...tool} isAnswer={question !== undefined} /> : card}
        {isChangedByBattle(id, edition) && <VariantNote variant={edition.variant} />}
      </div>
      {(beside ?? figure) && (
        <div className="stack ruling-beside">
          {beside}
          {figure && <RulingFigure figure={figure} />}
        </div>
      )}
      <div className="stack">
        {canBrowse && points.length > 0 && <Points hasHeading cases={points} />}
        <div>
          {!canBrowse && points.length + detail.length > 0 && (
            <Disclosure summary={text.more}>
              {detail}
              {points.length > 0 && <Points hasHeading={false} cases={points} />}
            </Disclosure>
          )}
          {others}
          <Sources id={id} />
        </div>
        {canBrowse && related.length > 0 && <RulingLinks heading={text.related} ids={related} />}
        <div className="row">
          <Share
            summary={
              figured ? figured + byWhichRules(edition) : text.summary(answerInFull(asked, edition))
            }
            subject={{ view: 'rules', subject: id, entries: figured ? tool.entries : null }}
          />
        </div>
      </div>
    </div>
  );
}

function Sources({ id }: { readonly id: RulingId }) {
  const { basisOf, quotesElsewhere, quotesOn, rulesText: text } = useRuleWords();
  const basis = basisOf(id, useRules());
  const quotes = [...quotesOn(id), ...quotesElsewhere(id)];
  return (
    quotes.length > 0 && (
      <Disclosure summary={text.sources}>
        {quotes.map(({ says, boxes }) => (
          <p key={boxes} className="other-box">
            <b>{`${boxes} `}</b>
            <span>{says}</span>
          </p>
        ))}
        {basis && <p className="hint">{basis}</p>}
      </Disclosure>
    )
  );
}
