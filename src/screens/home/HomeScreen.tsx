import { useMemo } from 'react';
import { useWords } from '../../components/parts.js';
import { Board } from '../../components/Board.js';
import { Stage } from '../../components/Stage.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { isSpecial } from '../../rules/edition.js';
import { resolveLegalRoll, type ResolvedRoll } from '../../rules/roll.js';
import { VARIANTS } from '../../rules/variant.js';
import { nextRoll } from '../../store/game/dice.js';
import { goTo, seek } from '../../store/navigation.js';
import { inOrder } from '../../store/state.js';
import { pictureSettled } from '../../tutor/picture.js';
import { useAct, useTitle, useTutor, useVariant } from '../context.js';
import { late } from '../late.js';
import { Link } from '../shared/Link.js';
import { LateWalkthrough } from '../walkthrough/LateWalkthrough.js';
import './HomeScreen.css';

const VariantNote = late(async () => (await import('../shared/VariantNote.js')).VariantNote);

/** The rule and a roll that shows it, and then the ways into the rest of the game. */
export function HomeScreen() {
  const { EXAMPLE_LABELS, homeText: text } = useWords();
  const variant = useVariant();
  const example = useExample();
  const isSettingUp = useTutor((state) => state.setUp.step > 0);
  const headline = text.headline(VARIANTS[variant]);
  const tie = example.pairs.findIndex((pair) => pair.tie);
  useTitle(headline);

  return (
    <Stage
      className="home"
      top={
        <>
          <h2>{headline}</h2>
          {isSpecial(variant) ? <VariantNote variant={variant} /> : <p>{text.inShort}</p>}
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
      <div className="home-ways">
        <Link
          className="button primary"
          to={{ view: 'steps' }}
          onPointerEnter={LateWalkthrough.preload}
        >
          {text.watch}
        </Link>
        <EnterDice className="button" />
      </div>
      <div className="home-tiles">
        <Link to={{ view: 'setup' }}>
          <b>{`${text.start} `}</b>
          <span className="hint">{isSettingUp ? text.resumeStart : text.aboutStart}</span>
        </Link>
        <Link to={{ view: 'learn' }}>
          <b>{`${text.learn} `}</b>
          <span className="hint">{text.aboutLearn}</span>
        </Link>
      </div>
    </Stage>
  );
}

/** The worked example, step by step. */
export function StepsScreen() {
  const { homeText: text } = useWords();
  const act = useAct();
  const cursor = useTutor((state) => state.page.cursor);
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

/** Opens the Battle screen, clearing a settled roll but keeping a half-entered one. */
function EnterDice({ className }: { readonly className: string }) {
  const { homeText: text } = useWords();
  return (
    <Link className={className} to={{ view: 'battle' }} action={inOrder(goTo('battle'), nextRoll)}>
      {text.enter}
    </Link>
  );
}

export function useExample(): ResolvedRoll {
  const variant = useVariant();
  return useMemo(() => {
    const { attacker, defender, armies } = WORKED_EXAMPLE;
    return resolveLegalRoll({ faces: { attacker, defender }, armies, variant });
  }, [variant]);
}
