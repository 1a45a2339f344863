import { useState } from 'react';
import { AnswerTile } from '../../components/AnswerTile.js';
import { Board } from '../../components/Board.js';
import { countTo } from '../../rules/armies.js';
import type { Face } from '../../rules/die.js';
import { bySide, type BySide, type Side } from '../../rules/side.js';
import { taskText as text } from '../../text/learn/prompts.js';
import { isPairing } from '../../tutor/learn/exercise.js';
import { grade } from '../../tutor/learn/grade.js';
import { facesPaired, NOTHING_PAIRED, picked, type Draft } from '../../tutor/learn/pairing.js';
import { withPaired } from '../../tutor/learn/pictures.js';
import { boardFor, type TaskProps } from './task.js';

type Faces = BySide<readonly Face[]>;

/** Tap a die and then its partner. Making the last pair gives the answer. */
export function PairTask(props: TaskProps & { readonly faces: Faces }) {
  const { exercise, faces, answer, onAnswer, children } = props;
  const [draft, setDraft] = useState(NOTHING_PAIRED);
  const board = boardFor(exercise, answer);
  const pairsNeeded = Math.min(faces.attacker.length, faces.defender.length);

  function pick(side: Side, index: number) {
    const next = picked(draft, side, index);
    setDraft(next);
    if (next.pairs.length === pairsNeeded) onAnswer(facesPaired(next, faces));
  }

  return (
    <div className="task columns">
      {isPairing(answer) ? (
        <Board {...board} between={<Links count={pairsNeeded} />} />
      ) : (
        <Board
          {...board}
          picture={withPaired(board.picture, draft.pairs)}
          between={<Links count={draft.pairs.length} />}
          isSelected={(side, index) =>
            [draft.held, ...draft.pairs].some((dice) => dice[side] === index)
          }
          onPick={pick}
        />
      )}
      <div className="stack">
        {isPairing(answer) ? (
          <AnswerTile state={grade(exercise, answer).isRight ? 'right' : 'wrong'}>
            <span>{text.pairing(answer)}</span>
          </AnswerTile>
        ) : (
          <output className="task-guide">{guideFor(draft, faces)}</output>
        )}
        {children}
      </div>
    </div>
  );
}

function Links({ count }: { readonly count: number }) {
  return (
    <>
      {countTo(count).map((column) => (
        <span
          key={column}
          className="board-mark"
          data-tie
          style={{ gridColumn: column }}
          aria-hidden="true"
        >
          {text.pairNumber(column - 1)}
        </span>
      ))}
    </>
  );
}

function guideFor(draft: Draft, faces: Faces): string {
  const held = bySide((side) => faces[side].find((_, index) => index === draft.held[side]));
  const face = held.attacker ?? held.defender;
  if (face) return text.pickPartner(face);
  return draft.pairs.length > 0 ? text.paired(facesPaired(draft, faces)) : text.howToPair;
}
