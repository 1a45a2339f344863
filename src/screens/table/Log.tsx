import { dequal } from 'dequal/lite';
import { useEffect, useRef, useState } from 'react';
import { usePanelWords, useWords } from '../../components/parts.js';
import { bringIntoView, moveFocus } from '../../components/focus.js';
import { Button } from '../../components/Button.js';
import { DiceLine } from '../../components/DiceLine.js';
import { Notice } from '../../components/Notice.js';
import { replay, totalLosses } from '../../rules/battle.js';
import { battlesOf } from '../../store/game/table.js';
import { cardFor, outcomeOfRolls } from '../../store/game/turn.js';
import { goTo, seek } from '../../store/navigation.js';
import { gameInView } from '../../store/state.js';
import { pictureSettled } from '../../tutor/picture.js';
import { useAct, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { LateWalkthrough } from '../walkthrough/LateWalkthrough.js';
import { Panel } from './Panel.js';
import './Log.css';

const PAGE = 50;

/** The turn's rolls, latest first and numbered across its battles, or the walk-through of one. */
export function Log() {
  const { CARD_TEXT, verdictOf } = useWords();
  const { logText: text } = usePanelWords();
  const act = useAct();
  const game = useTutor(gameInView);
  const cursor = useTutor((state) => state.page.cursor);
  const asked = Number(useTutor((state) => state.page.subject));
  const [lastOpened, setLastOpened] = useState(0);
  const [pages, setPages] = useState(1);
  const row = useRef<HTMLAnchorElement>(null);

  const fought = battlesOf(game);
  const log = fought.flat();
  const opened = log[asked - 1];
  const hidden = Math.max(0, log.length - pages * PAGE);

  useEffect(() => {
    // Wait a frame, since the shell first scrolls any new screen to the top.
    const frame = requestAnimationFrame(() => {
      moveFocus(row.current);
      bringIntoView(row.current, { block: 'center', behavior: 'instant' });
    });
    return () => cancelAnimationFrame(frame);
  }, [asked]);

  if (opened) {
    if (lastOpened !== asked) setLastOpened(asked);
    const close = () => act(goTo('battle', 'log'));
    return (
      <LateWalkthrough
        roll={replay(opened)}
        cursor={cursor}
        onSeek={(frame) => act(seek(frame))}
        onClose={close}
        wayOn={
          <Button look="primary" onClick={close}>
            {text.back}
          </Button>
        }
      />
    );
  }

  const battles = fought.map((battle, at) => {
    const before = fought.slice(0, at).flat().length;
    const rolls = battle
      .map((roll, index) => ({
        roll,
        number: before + index + 1,
        previous: battle[index - 1],
      }))
      .filter(({ number }) => number > hidden);
    return (
      rolls.length > 0 && (
        <li key={at}>
          <h3>{text.battle(at + 1, outcomeOfRolls(battle))}</h3>
          <ol className="log">
            {rolls.toReversed().map(({ roll: thrown, number, previous }) => {
              const roll = replay(thrown);
              return (
                <li key={number}>
                  <Link
                    ref={number === lastOpened ? row : undefined}
                    to={{ view: 'battle', subject: String(number) }}
                  >
                    <span className="hint">{`${text.roll(number)} `}</span>
                    <DiceLine dice={pictureSettled(roll).dice} />
                    <span className="log-result">
                      <span className="unseen">{` ${verdictOf(roll.losses)} `}</span>
                      <span>{text.left(roll.armiesLeft, roll.losses)}</span>
                    </span>
                  </Link>
                  {previous && !dequal(replay(previous).armiesLeft, roll.armies) && (
                    <p className="hint">{text.recounted(roll.armies)}</p>
                  )}
                </li>
              );
            })}
          </ol>
        </li>
      )
    );
  });

  return (
    <div className="turn-log">
      <Panel title={text.heading} Heading="h2">
        {!Number.isNaN(asked) && (
          <Notice tone="bad" urgent>
            <p>{text.noSuchRoll}</p>
          </Notice>
        )}
        <p>
          {log.length > 0
            ? `${text.totals(totalLosses(log))} ${CARD_TEXT[cardFor(game)]}`
            : text.empty}
        </p>
        <ol className="stack">{battles.toReversed()}</ol>
        {hidden > 0 && (
          <Button look="quiet" onClick={() => setPages(pages + 1)}>
            {text.earlier(Math.min(PAGE, hidden))}
          </Button>
        )}
      </Panel>
    </div>
  );
}
