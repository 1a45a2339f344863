import type { ReactNode } from 'react';
import { addStyles } from '../../components/styles.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { setSum } from '../../store/game/turn.js';
import { turnText as text } from '../../text/turn.js';
import { useAct, useBox } from '../context.js';
import { Link } from '../shared/Link.js';
import css from './parts.css?inline';
import { useAttacks, useTurn } from './use-turn.js';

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
  const act = useAct();
  const { hasCaptured } = useTurn();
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
              onChange={() => act(setSum('hasCaptured', !hasCaptured))}
            />
            <span>{text.captured}</span>
          </label>
        )}
      </Part>
    </>
  );
}
