import { useLearnWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { SmallMap } from '../../components/SmallMap.js';
import type { BoxId } from '../../rules/edition.js';
import { isMapMistake } from '../../tutor/map/mistakes.js';
import { foulIn } from '../../tutor/map/moves.js';
import type { Move, Play } from '../../tutor/map/play.js';
import { useFocusOnChange } from '../shared/use-focus-on-change.js';
import { LessonPage } from './Lesson.js';
import { MistakeNote } from './MapNote.js';

interface Props {
  readonly play: Play;
  readonly move: Move;
  readonly box: BoxId | null;
  /** `null` until it is answered. */
  readonly isRight: boolean | null;
  readonly onAnswer: (isAllowed: boolean) => void;
  readonly onNext: () => void;
}

/** Asks whether a move is allowed, in a lesson or in practice. */
export function MapQuestion({ play, move, box, isRight, onAnswer, onNext }: Props) {
  const { askAboutMove, beliefText, mapText: text } = useLearnWords();
  const [next] = useFocusOnChange<HTMLButtonElement>(isRight);
  const [question, whyAllowed] = askAboutMove(play, move, box);
  const foul = foulIn(play, move, box);
  const route = 'from' in move ? move : 'land' in move ? { from: move.land } : (play.battle ?? {});
  const isSum = move.kind === 'count' || move.kind === 'draw';

  return (
    <LessonPage prompt={question} board={<SmallMap play={play} route={route} march={null} />}>
      <div className="map-note" aria-live="polite">
        {isRight === false && isMapMistake(foul) ? (
          <MistakeNote mistake={foul} box={box} />
        ) : (
          isRight !== null && (
            <Notice tone={isRight ? 'good' : 'note'} label={isRight ? text.right : text.wrong}>
              <p>{isMapMistake(foul) ? beliefText.truth(foul, box) : whyAllowed}</p>
            </Notice>
          )
        )}
      </div>
      <div className="actions">
        {isRight === null ? (
          <>
            <Button look="main" onClick={() => onAnswer(true)}>
              {isSum ? text.yes : text.allowed}
            </Button>
            <Button look="main" onClick={() => onAnswer(false)}>
              {isSum ? text.no : text.notAllowed}
            </Button>
          </>
        ) : (
          <Button ref={next} look="primary" onClick={onNext}>
            {text.next}
          </Button>
        )}
      </div>
    </LessonPage>
  );
}
