import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { Button } from '../../components/Button.js';
import { Disclosure } from '../../components/Disclosure.js';
import { addStyles } from '../../components/styles.js';
import {
  answerOf,
  choicesOn,
  citedFor,
  detailOf,
  isChangedByBattle,
} from '../../rulebook/answer.js';
import { type Example, EXAMPLES } from '../../rulebook/examples.js';
import type { Given } from '../../rulebook/given.js';
import { questionOf, relatedTo, type RulingId, RULINGS } from '../../rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { resolveRoll } from '../../rules/roll.js';
import { editPage } from '../../store/navigation.js';
import { boxText } from '../../text/boxes.js';
import { askAbout } from '../../text/offer.js';
import { rulesText as text } from '../../text/rules-page.js';
import {
  answerInFull,
  byWhichRules,
  quotesElsewhere,
  quotesOn,
  sourceOf,
} from '../../text/source.js';
import { TOOL_PROMPTS, toolText } from '../../text/tools.js';
import { summaryOfWork, workOut } from '../../text/work-out.js';
import { useAct, useRules, useHost, useTutor, useVariant } from '../context.js';
import { BoxChoices } from '../shared/BoxList.js';
import { BoxPicker } from '../shared/BoxPicker.js';
import { Share } from '../shared/Share.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Sum } from '../tools/Sum.js';
import { ToolFields } from '../tools/ToolFields.js';
import { BoardOnly } from '../walkthrough/BoardOnly.js';
import { Replay } from '../walkthrough/Walkthrough.js';
import css from './Ruling.css?inline';
import { RulingFigure } from './RulingFigure.js';
import { RulingLinks } from './RulingLinks.js';

addStyles(css);

const NOTHING: Given = {};

interface Props {
  readonly id: RulingId;
  /** What the question that led here gives to the ruling's tool, which then comes first. */
  readonly given?: Given;
  /** That was only picked out of the question, so the tool asks whether it is right. */
  readonly isOffered?: boolean;
  /** They follow the answer. */
  readonly children?: ReactNode;
}

/** A ruling in full: its answer and its page, its example or tool, and then other boxes. */
export function Ruling(props: Props) {
  const { id, given, isOffered } = props;
  const example = EXAMPLES[id];
  if (useHost().wantsBoardOnly && example) return <ExampleRoll example={example} as={BoardOnly} />;
  return <InFull key={JSON.stringify([id, given, isOffered])} {...props} />;
}

function InFull({ id, given, isOffered = false, children }: Props) {
  const { canBrowse, hasOwnHeading } = useHost();
  const edition = useRules();
  const act = useAct();
  const [{ figure, tool, source }, example] = [RULINGS[id], EXAMPLES[id]];
  const kept = useTutor((state) => state.page.entries);
  const [cameFilled] = useState(kept !== null);
  const toolLeads = given !== undefined || cameFilled;
  const entered = kept ?? (isOffered ? null : (given ?? NOTHING));
  const setEntered = (now: Given) => act(editPage({ entries: now }));
  // The odds of a large battle take a moment, and typing must not wait for them.
  const settled = useDeferredValue(entered);
  const worked = useMemo(
    () => (tool && settled ? workOut(tool, settled, edition) : {}),
    [tool, settled, edition],
  );
  const figured = summaryOfWork(worked);
  const choices = choicesOn(id, edition);

  const offer = tool && !entered && given ? askAbout(tool, given, edition) : null;

  const sum = tool && (
    <Sum worked={worked} prompt={offer?.question ?? TOOL_PROMPTS[tool]}>
      {offer?.isWhole && (
        <Button look="primary" onClick={() => setEntered(given ?? {})}>
          {toolText.confirm}
        </Button>
      )}
      <ToolFields
        tool={tool}
        given={entered ?? given ?? {}}
        onChange={(change) => setEntered({ ...given, ...entered, ...change })}
      />
    </Sum>
  );
  const detail = detailOf(id, edition).map((paragraph) => <p key={paragraph}>{paragraph}</p>);

  return (
    <div className="columns ruling">
      <div className="stack">
        {toolLeads && sum}
        <div className="card ruling-card">
          {!hasOwnHeading && <h2>{questionOf(id)}</h2>}
          <p className="ruling-answer">{answerOf(id, edition)}</p>
          <BoxChoices id={id} />
          <div className="row ruling-foot">
            <p className="label">{choices.length > 0 ? boxText.pickOnce : sourceOf(id, edition)}</p>
            <Share
              summary={
                figured ? figured + byWhichRules(edition) : text.summary(answerInFull(id, edition))
              }
              subject={{ view: 'rules', subject: id, entries: figured ? settled : null }}
            />
          </div>
          {canBrowse
            ? detail
            : detail.length > 0 && <Disclosure summary={text.more}>{detail}</Disclosure>}
          {!canBrowse && edition.box && typeof source === 'string' && <BoxPicker />}
        </div>
        {isChangedByBattle(id, edition) && <VariantNote variant={edition.variant} />}
        {children}
      </div>
      <div className="stack">
        {example && (
          <div>
            <p className="label">{text.example}</p>
            <ExampleRoll example={example} as={canBrowse ? Replay : BoardOnly} />
          </div>
        )}
        {!toolLeads && sum}
        {figure && <RulingFigure figure={figure} />}
        <OtherBoxes id={id} isAsking={choices.length > 0} />
        {canBrowse && <RulingLinks heading={text.related} ids={relatedTo(id)} />}
      </div>
    </div>
  );
}

function OtherBoxes({ id, isAsking }: { readonly id: RulingId; readonly isAsking: boolean }) {
  const { box } = useRules();
  const { canBrowse } = useHost();
  const quotes = [...quotesOn(id, isAsking ? null : citedFor(id, box)), ...quotesElsewhere(id)];
  // Where the booklet is silent, another box's rule is the nearest thing to an answer.
  const isNeeded = canBrowse && !box && RULINGS[id].basis.includes('silent');
  return (
    quotes.length > 0 && (
      <Disclosure summary={text.otherBoxes} startsOpen={isNeeded}>
        {quotes.map(({ says, boxes }) => (
          <p key={boxes} className="other-box">
            <b>{`${boxes} `}</b>
            <span>{says}</span>
          </p>
        ))}
      </Disclosure>
    )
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
  return (
    roll.ok && (
      <Shown key={variant} roll={roll} step={example.step} isExample={example === WORKED_EXAMPLE} />
    )
  );
}
