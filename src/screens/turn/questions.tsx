// Questions shown in place of a screen, where the tutor would otherwise have to guess.
import type { ReactNode } from 'react';
import { usePanelWords, useRuleWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { waysIn } from '../../rulebook/set-up-steps.js';
import { rulesOf } from '../../rules/box.js';
import { countsOf } from '../../rules/side.js';
import { dropRoll, settle } from '../../store/game/dice.js';
import { checkOpenRoll, facesOf } from '../../store/game/table.js';
import { newGame, resumeGame, setsTraded, winGame } from '../../store/game/turn.js';
import { goTo } from '../../store/navigation.js';
import { editSetUp } from '../../store/set-up.js';
import { gameInView, inOrder } from '../../store/state.js';
import { useAct, useTutor } from '../context.js';
import './questions.css';

/** Asks whether a game untouched for a day is still on. */
export function StillOn() {
  const { questionText: text } = usePanelWords();
  const act = useAct();
  const game = useTutor((state) => state.game);
  return (
    <Question heading={text.isItOn} words={text.stillOn(setsTraded(game))}>
      <Button onClick={() => act(newGame)}>{text.noNewGame}</Button>
      <Button look="primary" onClick={() => act(resumeGame(Date.now()))}>
        {text.yes}
      </Button>
    </Question>
  );
}

export function NewGame() {
  const { questionText: text } = usePanelWords();
  const act = useAct();
  return (
    <Question heading={text.isNewGame} words={text.newGameClears}>
      <Button onClick={() => act(goTo('turn'))}>{text.keepGame}</Button>
      <Button onClick={() => act(inOrder(goTo('turn'), newGame))}>{text.skipSetUp}</Button>
      <Button
        look="primary"
        onClick={() => act(inOrder(newGame, editSetUp({ step: 0 }), goTo('setup')))}
      >
        {text.setUp}
      </Button>
    </Question>
  );
}

/** Offers the goal that the game was set up for or, if that is not known, all that its box has. */
export function HowWon() {
  const { winText } = useRuleWords();
  const act = useAct();
  const { way, rules } = useTutor(gameInView);
  const ways = way ? [way] : waysIn(rules.box);
  return (
    <Question heading={winText.question}>
      {ways.map((each) => (
        <Button key={each} look="primary" onClick={() => act(inOrder(goTo('turn'), winGame(each)))}>
          {winText.by(each, rulesOf(rules.box))}
        </Button>
      ))}
      <Button onClick={() => act(goTo('turn'))}>{winText.notYet}</Button>
    </Question>
  );
}

/** Asks what to do with an open roll before the turn ends. */
export function OpenRoll() {
  const { tableText } = useWords();
  const { questionText: text } = usePanelWords();
  const act = useAct();
  const game = useTutor(gameInView);
  return (
    <Question heading={text.isRollMade} words={text.openRoll(facesOf(game.dice))}>
      <Button onClick={() => act(dropRoll)}>{text.dropRoll}</Button>
      <Button onClick={() => act(goTo('battle'))}>{tableText.back}</Button>
      {checkOpenRoll(game).ok && (
        <Button look="primary" onClick={() => act(inOrder(goTo('battle'), settle))}>
          {tableText.settle(countsOf(game.dice))}
        </Button>
      )}
    </Question>
  );
}

interface Props {
  readonly heading: string;
  readonly words?: string;
  readonly children: ReactNode;
}

function Question({ heading, words, children }: Props) {
  return (
    <div className="question">
      <h2>{heading}</h2>
      {words && <p>{words}</p>}
      <div className="question-answers">{children}</div>
    </div>
  );
}
