import { type ReactNode, useMemo } from 'react';
import { Disclosure } from '../../components/Disclosure.js';
import { addStyles } from '../../components/styles.js';
import {
  answerOf,
  detailOf,
  differsFromClassic,
  questionOf,
  relatedTo,
  type RulingId,
  RULINGS,
} from '../../rulebook/rulebook.js';
import type { Example, Given } from '../../rulebook/ruling.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { resolveRoll } from '../../rules/roll.js';
import { isStandard } from '../../rules/variant.js';
import { rulesText as text } from '../../text/rules-page.js';
import { boxesIn } from '../../text/source.js';
import { useHost, useVariant } from '../context.js';
import { Share } from '../shared/Share.js';
import { BoardOnly } from '../walkthrough/BoardOnly.js';
import { Replay } from '../walkthrough/Walkthrough.js';
import { Basis } from './Basis.js';
import css from './Ruling.css?inline';
import { answersOutright, RulingFigure } from './RulingFigure.js';
import { RulingLinks } from './RulingLinks.js';

addStyles(css);

interface Props {
  readonly id: RulingId;
  /** What the question that led here gives to the ruling's tool. */
  readonly given?: Given;
  /** They follow the answer. */
  readonly children?: ReactNode;
}

/** A ruling in full: its answer, its page, other boxes, and then its example or tool. */
export function Ruling({ id, given = {}, children }: Props) {
  const { canBrowse, wantsBoardOnly, hasOwnHeading } = useHost();
  const variant = useVariant();
  const { example, figure, pages, otherBoxes } = RULINGS[id];
  const [answer, classicAnswer] = [answerOf(id, variant), answerOf(id, 'classic')];
  const isBorrowed = !isStandard(variant) && pages.length > 0 && !differsFromClassic(id, variant);
  const tool = figure && (
    <RulingFigure key={JSON.stringify([id, given])} figure={figure} given={given} />
  );
  const toolLeads = figure !== undefined && answersOutright(figure, given);
  const rest = (
    <>
      <p>{detailOf(id, variant)}</p>
      {answer !== classicAnswer && <p className="hint">{text.inClassic(classicAnswer)}</p>}
      {isBorrowed && <p className="hint">{text.fromClassic}</p>}
      {otherBoxes && (
        <div className="other-boxes">
          <h3 className="eyebrow">{text.otherBoxes}</h3>
          {otherBoxes.map((boxes) => (
            <p key={boxes.says}>
              <span>{`${boxes.says} `}</span>
              <span className="hint">{boxesIn(boxes)}</span>
            </p>
          ))}
        </div>
      )}
    </>
  );

  if (wantsBoardOnly && example) return <ExampleRoll example={example} as={BoardOnly} />;
  return (
    <div className="columns ruling">
      <div className="stack">
        {toolLeads && tool}
        <div className="card ruling-card">
          {!hasOwnHeading && <h2>{questionOf(id)}</h2>}
          <p className="ruling-answer">{answer}</p>
          <div className="row ruling-foot">
            <Basis id={id} />
            <Share
              summary={text.summary(answer, variant)}
              subject={{ view: 'rules', subject: id }}
            />
          </div>
          {canBrowse ? (
            rest
          ) : (
            <Disclosure summary={otherBoxes ? text.moreAndBoxes : text.more}>{rest}</Disclosure>
          )}
        </div>
        {children}
      </div>
      <div className="stack">
        {example && (
          <div>
            <p className="label">{text.example}</p>
            <ExampleRoll key={id} example={example} as={canBrowse ? Replay : BoardOnly} />
          </div>
        )}
        {!toolLeads && tool}
        {canBrowse && <RulingLinks heading={text.related} ids={relatedTo(id)} />}
      </div>
    </div>
  );
}

function ExampleRoll({
  example,
  as: Shown,
}: {
  readonly example: Example;
  readonly as: typeof BoardOnly;
}) {
  const variant = useVariant();
  const roll = useMemo(() => resolveRoll({ ...example, variant }), [example, variant]);
  return roll.ok && <Shown key={variant} roll={roll} isExample={example === WORKED_EXAMPLE} />;
}
