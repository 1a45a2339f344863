import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { DiceLine } from '../../components/DiceLine.js';
import { addStyles } from '../../components/styles.js';
import { summarize, type Battle } from '../../rules/battle.js';
import { battleText as text } from '../../text/battle.js';
import { oddsText } from '../../text/odds.js';
import { pictureModified } from '../../tutor/picture.js';
import { Link } from '../shared/Link.js';
import css from './Log.css?inline';

addStyles(css);

const FIRST_PAGE = 8;
const LATER_PAGE = 200;

export function Log({ battle }: { readonly battle: Battle }) {
  const [shown, setShown] = useState(FIRST_PAGE);
  const { log } = summarize(battle);

  return (
    <div>
      <p className="label">{text.log(log.length)}</p>
      <ol className="log">
        {log
          .slice(-shown)
          .reverse()
          .map((roll, back) => {
            const number = log.length - back;
            return (
              <li key={number}>
                <Link to={{ view: 'battle', subject: String(number) }}>
                  <span className="hint">{`${text.rollNumber(number)} `}</span>
                  <DiceLine dice={pictureModified(roll).dice} />
                  <span className="log-result">
                    <span>{` ${oddsText.losses(roll.losses)} `}</span>
                    <span className="hint">{text.standing(roll.armiesLeft)}</span>
                  </span>
                </Link>
              </li>
            );
          })}
      </ol>
      {log.length > shown && (
        <Button look="link" onClick={() => setShown(shown + LATER_PAGE)}>
          {text.earlier(Math.min(LATER_PAGE, log.length - shown))}
        </Button>
      )}
    </div>
  );
}
