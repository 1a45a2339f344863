import { type ReactNode, useState } from 'react';
import { useLearnWords, useWords } from '../../components/parts.js';
import { MovingBoard } from '../../components/MovingBoard.js';
import { Button } from '../../components/Button.js';
import { CardFace } from '../../components/CardFace.js';
import { Territories } from '../../components/Territories.js';
import { EXAMPLE_PLACES } from '../../rulebook/worked-example.js';
import { countTo } from '../../rules/armies.js';
import type { Face } from '../../rules/die.js';
import type { Territory } from '../../rules/map.js';
import { bySide, type BySide, NO_LOSSES, sameLosses } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { useVariant } from '../context.js';
import { pictureAnswered, pictureAsked, withPaired } from '../../tutor/learn/pictures.js';
import { solve } from '../../tutor/learn/solve.js';
import type { Picture } from '../../tutor/picture.js';
import { Feedback } from './Feedback.js';
import { LessonPage } from './Lesson.js';
import {
  type Draft,
  dropDie,
  facesPaired,
  NOTHING_PAIRED,
  pickDie,
} from '../../tutor/learn/pairing.js';
import {
  type Answer,
  armiesIn,
  type Exercise,
  isPairing,
  type Option,
} from '../../tutor/learn/exercise.js';
import { ShowMe } from './ShowMe.js';
import { useFocusOnChange } from '../shared/use-focus-on-change.js';
import type { LearnWords } from '../../text/words.js';

interface Props {
  readonly exercise: Exercise;
  readonly places?: BySide<Territory>;
  readonly prompt?: string;
  readonly hint?: string | null;
  readonly options: readonly Option[];
  /** Once there is an answer, the board shows the correct result. */
  readonly answer: Answer | null;
  /** Shown instead of the exercise's own picture, until it is answered. */
  readonly picture?: Picture;
  /** Whether "Show me" is offered before the answer too. */
  readonly mayPeek?: boolean;
  /** What the button after an answer is called. */
  readonly next: string;
  readonly onAnswer: (answer: Answer) => void;
  readonly onNext: () => void;
  /** Beside "Show me", while the question is open. */
  readonly children?: ReactNode;
}

/** One question and its feedback. The board stays mounted between questions, so its dice can move. */
export function Task(props: Props) {
  const { feedbackText, labelOf, premiseOf, promptOf, taskText: text } = useLearnWords();
  const { lossesInShort } = useWords();
  const { exercise, options, answer, mayPeek = true, onAnswer, onNext } = props;
  const { places = EXAMPLE_PLACES } = props;
  const ownLimit = VARIANTS[useVariant()].mostDice.defender;
  const isAgainstOwnRules =
    exercise.kind === 'announce' && exercise.side === 'defender' && ownLimit > 2;
  const attempt = JSON.stringify([exercise, answer]);
  const [taken, setTaken] = useStateDuring(attempt, NO_LOSSES);
  const [draft, setDraft] = useStateDuring(attempt, NOTHING_PAIRED);
  const [isShowing, setShowing] = useStateDuring(attempt, false);
  const [focus] = useFocusOnChange<HTMLButtonElement>(
    answer === null ? null : `${attempt} ${isShowing}`,
  );

  const next = (
    <Button ref={focus} look="primary" onClick={onNext}>
      {props.next}
    </Button>
  );
  if (isShowing) {
    const close = () => setShowing(false);
    return (
      <ShowMe
        exercise={exercise}
        onClose={close}
        wayOn={
          answer === null ? (
            <Button look="primary" onClick={close}>
              {text.back}
            </Button>
          ) : (
            next
          )
        }
      />
    );
  }

  const open = answer === null ? exercise.kind : null;
  const asked = props.picture ?? pictureAsked(exercise);
  const picture =
    open === 'pair' ? withPaired(asked, draft.pairs) : open ? asked : pictureAnswered(exercise);
  const isUntouched = sameLosses(taken, NO_LOSSES);

  function pair(now: Draft) {
    if (exercise.kind !== 'pair') return;
    setDraft(now);
    const { roll } = exercise;
    if (now.pairs.length === Math.min(roll.attacker.length, roll.defender.length)) {
      onAnswer(facesPaired(now, roll));
    }
  }

  function answers() {
    if (answer !== null) return <Feedback exercise={exercise} answer={answer} />;
    switch (exercise.kind) {
      case 'throw':
        return (
          <Button look="primary" onClick={() => onAnswer(true)}>
            {text.roll}
          </Button>
        );
      case 'pair':
        return <output className="lesson-guide">{guideTo(draft, exercise.roll, text)}</output>;
      case 'remove':
        return (
          <output className="lesson-guide">
            {isUntouched ? text.howToRemove : lossesInShort(taken)}
          </output>
        );
      default:
        return (
          <>
            {exercise.kind === 'judge-reroll' && (
              <p className="lesson-card-held">
                <CardFace card="cavalry" />
                <span>{text.holdsCard(exercise.side, places.defender)}</span>
              </p>
            )}
            <fieldset
              className="lesson-options"
              data-kind={exercise.kind}
              aria-label={text.options}
            >
              {options.map((option) => (
                <Button key={labelOf(option, exercise)} onClick={() => onAnswer(option)}>
                  {labelOf(option, exercise)}
                </Button>
              ))}
            </fieldset>
          </>
        );
    }
  }

  return (
    <LessonPage
      prompt={props.prompt ?? promptOf(exercise, places.defender)}
      lead={
        exercise.kind === 'judge-reroll'
          ? text.whatCardsAre
          : isAgainstOwnRules
            ? text.threeDefenseDice
            : null
      }
      hint={premiseOf(exercise) ?? props.hint}
      board={
        <MovingBoard
          picture={picture}
          labels={null}
          banner={
            <Territories
              places={places}
              armies={armiesIn(exercise)}
              lost={open === 'remove' ? taken : 'roll' in exercise ? picture.losses : NO_LOSSES}
              movedIn={!open && exercise.kind === 'move-in' ? Number(solve(exercise).right) : null}
              onRemove={
                open === 'remove'
                  ? (side) => setTaken({ ...taken, [side]: taken[side] + 1 })
                  : undefined
              }
            />
          }
          between={
            exercise.kind === 'pair' ? (
              <Links count={isPairing(answer) ? answer.length : draft.pairs.length} />
            ) : undefined
          }
          isSelected={(side, index) =>
            [draft.held, ...draft.pairs].some((dice) => dice[side] === index)
          }
          onPick={open === 'pair' ? (side, index) => pair(pickDie(draft, side, index)) : undefined}
          onPair={open === 'pair' ? (dice) => pair(dropDie(draft, dice)) : undefined}
        />
      }
    >
      <div className="lesson-answers">{answers()}</div>
      <div className="actions">
        {open !== 'throw' && (mayPeek || !open) && (
          <Button onClick={() => setShowing(true)}>{feedbackText.showMe}</Button>
        )}
        {open === 'remove' && (
          <>
            <Button unavailable={isUntouched} onClick={() => setTaken(NO_LOSSES)}>
              {text.putBack}
            </Button>
            <Button look={isUntouched ? 'main' : 'primary'} onClick={() => onAnswer(taken)}>
              {text.done}
            </Button>
          </>
        )}
        {open ? props.children : next}
      </div>
    </LessonPage>
  );
}

/** State that starts afresh whenever the attempt changes. */
function useStateDuring<T>(attempt: string, fresh: T) {
  const [held, hold] = useState({ attempt, value: fresh });
  if (held.attempt !== attempt) hold({ attempt, value: fresh });
  return [
    held.attempt === attempt ? held.value : fresh,
    (value: T) => hold({ attempt, value }),
  ] as const;
}

function Links({ count }: { readonly count: number }) {
  const { taskText: text } = useLearnWords();
  return countTo(count).map((column) => (
    <span
      key={column}
      className="board-mark"
      data-tie
      style={{ gridColumn: column }}
      aria-hidden="true"
    >
      {text.pairNumber(column - 1)}
    </span>
  ));
}

function guideTo(
  draft: Draft,
  faces: BySide<readonly Face[]>,
  text: LearnWords['taskText'],
): string {
  const held = bySide((side) => faces[side].find((_, index) => index === draft.held[side]));
  const face = held.attacker ?? held.defender;
  if (face) return text.pickPartner(face);
  return draft.pairs.length > 0 ? text.nextPair : text.howToPair;
}
