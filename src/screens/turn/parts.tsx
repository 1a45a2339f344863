import type { ReactNode } from 'react';
import { Button } from '../../components/Button.js';
import { addStyles } from '../../components/styles.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { editTurn, newGame } from '../../store/game/actions.js';
import { setsTraded } from '../../store/game/state.js';
import { turnText as text } from '../../text/turn.js';
import { useBox, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import css from './parts.css?inline';
import { useAttacks, usePlay } from './use-turn.js';

addStyles(css);

const ORDER = ['armies', 'attack', 'fortify', 'card'] as const;

interface Props {
  readonly name: (typeof ORDER)[number];
  readonly ruling: RulingId;
  readonly says?: string;
  readonly children?: ReactNode;
}

/** One part of a turn, with the way to its ruling. */
export function Part({ name, ruling, says, children }: Props) {
  return (
    <li className="turn-part" data-part={name}>
      <span className="turn-number">{ORDER.indexOf(name) + 1}</span>
      <h3>{text.parts[name]}</h3>
      <Link
        className="button link"
        aria-label={text.ruleOn(text.parts[name])}
        to={{ view: 'rules', subject: ruling }}
      >
        {text.rule}
      </Link>
      {says && <p className="hint">{says}</p>}
      {children && <div className="turn-body">{children}</div>}
    </li>
  );
}

/** Fortifying and the card: all that follows the attacks. */
export function LastParts() {
  const play = usePlay();
  const hasCaptured = useTutor((state) => state.game.turn.hasCaptured);
  const { seen, card } = useAttacks();
  return (
    <>
      <Part name="fortify" ruling="fortifying-distance" says={text.fortify(useBox())} />
      <Part name="card" ruling="capture-card" says={text.card[card]}>
        {seen !== 'earned' && (
          <label className="turn-check">
            <input
              type="checkbox"
              checked={hasCaptured}
              onChange={() => play(editTurn({ hasCaptured: !hasCaptured }))}
            />
            <span>{text.captured}</span>
          </label>
        )}
      </Part>
    </>
  );
}

/** Asked in place of anything that counts on a game untouched for a day. */
export function StillOn() {
  const play = usePlay();
  const sets = useTutor((state) => setsTraded(state.game.turn));
  return (
    <div className="stack turn-question">
      <h2>{text.isItOn}</h2>
      <p>{text.stillOn(sets)}</p>
      <div className="row fill">
        <Button onClick={() => play(newGame)}>{text.newGame}</Button>
        <Button look="primary" onClick={() => play(() => ({}))}>
          {text.yes}
        </Button>
      </div>
    </div>
  );
}
