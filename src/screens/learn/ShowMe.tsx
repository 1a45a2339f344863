import { m } from 'framer-motion';
import { type ReactNode, useMemo } from 'react';
import { useLearnWords, usePanelWords, useWords } from '../../components/parts.js';
import { BarList } from '../../components/BarList.js';
import { Button } from '../../components/Button.js';
import { CardFace } from '../../components/CardFace.js';
import { DieFace } from '../../components/DieFace.js';
import { Icon } from '../../components/Icon.js';
import { Motion, SPRING } from '../../components/Motion.js';
import { Stage } from '../../components/Stage.js';
import { Troops } from '../../components/Troops.js';
import { matchupsIn } from '../../odds/matchups.js';
import { countTo } from '../../rules/armies.js';
import type { Side } from '../../rules/side.js';
import { PRODUCT_NAME } from '../../text/product.js';
import { framesOf } from '../../tutor/frame.js';
import { type Exercise, resolveExerciseRoll, TAUGHT } from '../../tutor/learn/exercise.js';
import { matchupFor, solve } from '../../tutor/learn/solve.js';
import { useHost } from '../context.js';
import { Replay } from '../walkthrough/Walkthrough.js';
import './ShowMe.css';

interface Props {
  readonly exercise: Exercise;
  readonly onClose: () => void;
  readonly wayOn: ReactNode;
}

/** Explains an exercise, with a drawing if it has one and otherwise a walk-through of its roll. */
export function ShowMe({ exercise, onClose, wayOn }: Props) {
  const { walkthroughText } = usePanelWords();
  const { explanationOf } = useLearnWords();
  const { fillsWindow } = useHost();
  const roll = useMemo(
    () => ('roll' in exercise ? resolveExerciseRoll(exercise.roll) : null),
    [exercise],
  );
  const drawing = useDrawing(exercise);
  // Start at the first comparison, unless the question is about what happens before the roll.
  const from =
    roll && exercise.kind !== 'judge-look'
      ? framesOf(roll).findIndex(({ kind }) => kind === 'compare')
      : 0;
  if (!drawing) return roll && <Replay roll={roll} from={from} onClose={onClose} wayOn={wayOn} />;
  return (
    <Stage
      isWholeScreen
      top={
        <div className="stage-bar">
          {fillsWindow && <h1 className="unseen">{PRODUCT_NAME}</h1>}
          <Button look="bare" aria-label={walkthroughText.close} onClick={onClose}>
            <Icon name="cross" />
          </Button>
        </div>
      }
      board={<div className="board drawing">{drawing}</div>}
    >
      <p className="caption drawing-caption">{explanationOf(exercise)}</p>
      <div className="actions">{wayOn}</div>
    </Stage>
  );
}

function useDrawing(exercise: Exercise): ReactNode {
  const { diceCovered, percent } = useWords();
  const { demoText: text } = useLearnWords();
  switch (exercise.kind) {
    case 'announce': {
      const { side, armies } = exercise;
      return (
        <LineUp
          side={side}
          armies={armies[side]}
          dice={Number(solve(exercise).right)}
          withDie={text.rolls}
          without={text.waits}
        />
      );
    }
    case 'move-in': {
      const { armies } = exercise.roll;
      const left = armies.attacker - resolveExerciseRoll(exercise.roll).losses.attacker;
      return (
        <LineUp
          side="attacker"
          armies={left}
          dice={exercise.roll.attacker.length}
          withDie={text.mustMove}
          without={text.mayMove}
        />
      );
    }
    case 'judge-reroll':
      return (
        <>
          <CardFace card="cavalry" />
          <ul className="drawing-list">
            {text.rerolls.map(({ who, may }) => (
              <li key={who} data-may={may}>
                <Icon name={may ? 'check' : 'cross'} />
                <span>{who}</span>
              </li>
            ))}
          </ul>
        </>
      );
    case 'favorite':
    case 'hold': {
      const matchups =
        exercise.kind === 'hold'
          ? [1, 2].map((dice) => matchupFor(exercise.armies, dice))
          : matchupsIn(TAUGHT);
      const bars = matchups.map(({ dice, attackWins }) => ({
        label: diceCovered(dice),
        share: attackWins,
        figure: percent(attackWins, 0),
        favors: attackWins > 0.5 ? ('attacker' as const) : ('defender' as const),
      }));
      return (
        <div className="card">
          <BarList caption={text.pairsWon} bars={bars} />
        </div>
      );
    }
    default:
      return null;
  }
}

interface LineUpProps {
  readonly side: Side;
  readonly armies: number;
  readonly dice: number;
  /** What is said under an army that has a die, and under one that has none. */
  readonly withDie: string;
  readonly without: string;
}

/** Each army in turn, with its die if it has one. */
function LineUp({ side, armies, dice, withDie, without }: LineUpProps) {
  const { demoText: text } = useLearnWords();
  return (
    <Motion>
      <ol className="line-up">
        {countTo(armies).map((place) => {
          const stays = side === 'attacker' && place === armies;
          return (
            <m.li
              key={place}
              data-stays={stays}
              animate={{ y: [24, 0], opacity: [0, 1] }}
              transition={{ ...SPRING, delay: 0.25 * place }}
            >
              <Troops side={side} armies={1} lost={0} />
              <span className="line-up-die">
                {place <= dice && <DieFace side={side} face={null} />}
              </span>
              <span>{stays ? text.stays : place <= dice ? withDie : without}</span>
            </m.li>
          );
        })}
      </ol>
    </Motion>
  );
}
