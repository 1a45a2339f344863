import { useEffect, useMemo } from 'react';
import { Board } from '../../components/Board.js';
import { Stage } from '../../components/Stage.js';
import { addStyles } from '../../components/styles.js';
import { EXAMPLE_LABELS, WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { resolveLegalRoll, type ResolvedRoll } from '../../rules/roll.js';
import { VARIANTS } from '../../rules/variant.js';
import { resumeBattle } from '../../store/battle/state.js';
import { goTo, seek } from '../../store/navigation.js';
import { nextRoll } from '../../store/roll/actions.js';
import { hasDice } from '../../store/roll/selectors.js';
import { inOrder, type Action } from '../../store/state.js';
import { homeText as text } from '../../text/roll.js';
import { pictureSettled } from '../../tutor/picture.js';
import { useAct, useTitle, useTutor, useVariant } from '../context.js';
import { Link } from '../shared/Link.js';
import { LateWalkthrough } from '../walkthrough/LateWalkthrough.js';
import css from './HomeScreen.css?inline';

addStyles(css);

/** The rule, a roll that shows it, and two ways on. */
export function HomeScreen() {
  const variant = useVariant();
  const example = useExample();
  const hasRoll = useTutor(({ roll }) => hasDice(roll.entry));
  const hasBattle = useTutor(({ battle }) => battle.turn.length > 0);
  const headline = text.headline(VARIANTS[variant]);
  const tie = example.pairs.findIndex((pair) => pair.tie);
  useTitle(headline);
  useEffect(() => LateWalkthrough.preload(), []);

  return (
    <Stage
      className="home"
      top={
        <>
          <h2>{headline}</h2>
          <p>{text.inShort}</p>
        </>
      }
      board={
        <Board
          picture={pictureSettled(example, tie < 0 ? null : tie)}
          labels={EXAMPLE_LABELS}
          armies={example.armies}
        />
      }
    >
      <Link className="button primary" to={{ view: 'steps' }}>
        {text.watch}
      </Link>
      <EnterDice className="button" />
      {(hasRoll || hasBattle) && (
        <div className="home-resume">
          {hasRoll && (
            <Link className="button link" to={{ view: 'roll' }}>
              {text.resumeRoll}
            </Link>
          )}
          {hasBattle && (
            <Link
              className="button link"
              to={{ view: 'battle' }}
              action={inOrder(resumeBattle, goTo('battle'))}
            >
              {text.resumeBattle}
            </Link>
          )}
        </div>
      )}
    </Stage>
  );
}

/** The worked example, step by step. */
export function StepsScreen() {
  const act = useAct();
  const cursor = useTutor((state) => state.cursor);
  useTitle(text.steps);
  return (
    <LateWalkthrough
      roll={useExample()}
      isExample
      cursor={cursor}
      onSeek={(frame) => act(seek(frame))}
      onClose={() => act(goTo('home'))}
      wayOn={<EnterDice className="button primary" />}
    />
  );
}

/** A settled roll makes way, and one half entered is kept. */
const openSlots: Action = (state) => (state.roll.entry.isSettled ? nextRoll(state) : {});

function EnterDice({ className }: { readonly className: string }) {
  return (
    <Link className={className} to={{ view: 'roll' }} action={inOrder(goTo('roll'), openSlots)}>
      {text.enter}
    </Link>
  );
}

export function useExample(): ResolvedRoll {
  const variant = useVariant();
  return useMemo(() => {
    const { armies, ...faces } = WORKED_EXAMPLE;
    return resolveLegalRoll({ faces, armies, variant });
  }, [variant]);
}
