import { useLearnWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Territories } from '../../components/Territories.js';
import { oddsOfBattle } from '../../odds/battle-odds.js';
import { countTo } from '../../rules/armies.js';
import type { Face } from '../../rules/die.js';
import { bySide, opponentOf } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { playBrazil } from '../../store/learn/actions.js';
import {
  standingIn,
  beginBrazil,
  type Brazil,
  BRAZIL_ARMIES,
  stageOf,
} from '../../tutor/learn/brazil.js';
import { TAUGHT } from '../../tutor/learn/exercise.js';
import { pictureSettled } from '../../tutor/picture.js';
import { useAct, useHost, useTutor } from '../context.js';
import { Ending } from './Ending.js';
import {
  takeAnswer,
  canStop,
  diceToThrow,
  exerciseIn,
  throwRound,
  starsOf,
  callOff,
} from '../../tutor/learn/brazil-moves.js';
import { Lesson } from './Lesson.js';
import { Task } from './Task.js';

/** The learner's own battle. The tutor speaks only at a mistake. */
export function BrazilPage() {
  const { brazilText: text } = useLearnWords();
  const brazil = useTutor((state) => state.learn.brazil);
  const { side, mistake, rounds } = brazil;
  return (
    <Lesson
      title={text.title(side)}
      questionKey={mistake ? null : `${side} ${stageOf(brazil)} ${rounds.length}`}
    >
      <Battle brazil={brazil} />
    </Lesson>
  );
}

function Battle({ brazil }: { readonly brazil: Brazil }) {
  const { tableText } = useWords();
  const { brazilText: text } = useLearnWords();
  const { random } = useHost();
  const act = useAct();
  const { side, mistake } = brazil;
  const stage = stageOf(brazil);
  const { armies, log, status, moveIn } = standingIn(brazil);
  const play = (move: (now: Brazil) => Brazil) => act(playBrazil(move));

  if (stage === 'over') {
    const { win } = oddsOfBattle({ armies: BRAZIL_ARMIES, stopAt: 1, variant: TAUGHT });
    return (
      <Ending
        id="brazil"
        stars={starsOf(brazil)}
        isLost={(status === 'captured') !== (side === 'attacker')}
        words={text.result(side, status)}
        note={text.odds(side, BRAZIL_ARMIES, win)}
        picture={<Territories armies={armies} movedIn={brazil.movedIn ?? moveIn?.most ?? null} />}
      >
        <Button onClick={() => play(() => beginBrazil(side))}>{text.again}</Button>
        <Button onClick={() => play(() => beginBrazil(opponentOf(side)))}>
          {text.playAs(opponentOf(side))}
        </Button>
      </Ending>
    );
  }

  const asked = exerciseIn(brazil);
  const dice = diceToThrow(brazil);
  const slots = bySide((each) => Array<Face>(dice[each]).fill(1));
  const latest = log.at(-1);
  return (
    <Task
      exercise={
        mistake?.exercise ??
        (stage === 'roll' ? { kind: 'throw', roll: { ...slots, armies } } : asked)
      }
      prompt={text.prompt(stage, side, log.length > 0, dice)}
      hint={stage === 'announce' ? text.advice(side, dice.attacker, latest !== undefined) : null}
      picture={stage === 'announce' && latest ? pictureSettled(latest) : undefined}
      options={countTo(stage === 'move-in' ? armies.attacker : VARIANTS[TAUGHT].mostDice.attacker)}
      answer={mistake?.answer ?? null}
      next={text.retry}
      onAnswer={(answer) =>
        play((now) => (stage === 'roll' ? throwRound(now, random) : takeAnswer(now, answer)))
      }
      onNext={() => play((now) => ({ ...now, mistake: null }))}
    >
      {canStop(brazil) && (
        <Button look="main" onClick={() => play(callOff)}>
          {tableText.main.stop}
        </Button>
      )}
    </Task>
  );
}
