import { type ReactNode, useState } from 'react';
import { useRuleWords } from '../../components/parts.js';
import { Icon } from '../../components/Icon.js';
import { MOST_SETS } from '../../rulebook/tools.js';
import { PAID_SETS, type PaidSet } from '../../rules/cards.js';
import { isCount } from '../../rules/armies.js';
import { numberOrText } from '../../rules/typed.js';
import { setSetsBefore, setSum } from '../../store/game/turn.js';
import { gameInView } from '../../store/state.js';
import { useAct, useTutor } from '../context.js';
import { Count } from '../shared/Count.js';
import { useTrades, useTurn } from './use-turn.js';
import { CardFace } from '../../components/CardFace.js';

interface Props {
  /** These trades follow a knock-out, and are not made at the start of the turn. */
  readonly isLate: boolean;
  /** Shown after the sets traded. */
  readonly children?: ReactNode;
}

/** The key that trades a set, and the sets traded so far. A tap on one takes it back. */
export function Trades({ isLate, children }: Props) {
  const { newArmiesText: text } = useRuleWords();
  const act = useAct();
  const turn = useTurn();
  const { trades, fixed, next } = useTrades();
  const [isOpen, setOpen] = useState(false);
  const own = trades.filter((it) => it.isLate === isLate);
  const kinds = PAID_SETS.flatMap((kind) => (fixed?.[kind] ? { kind, value: fixed[kind] } : []));

  function trade(kind: PaidSet | null) {
    act(setSum('trades', [...turn.trades, { kind, isLate }]));
    setOpen(false);
  }

  return (
    <>
      <div className="chips trade-keys">
        <button
          type="button"
          className="chip"
          aria-expanded={fixed ? isOpen : undefined}
          onClick={() => (fixed ? setOpen(!isOpen) : trade(null))}
        >
          {text.trade(next?.value)}
        </button>
        {next && (
          <button
            type="button"
            className="chip"
            aria-label={text.correct(next.nth)}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <span>{text.nth(next.nth)}</span>
            <Icon name="pencil" />
          </button>
        )}
      </div>
      {isOpen && next && <SetsBefore />}
      {isOpen && fixed && (
        <fieldset className="chips set-kinds" aria-label={text.whichCards}>
          {kinds.map(({ kind, value }) => (
            <button key={kind} type="button" className="chip" onClick={() => trade(kind)}>
              {kind !== 'one-of-each' && (
                <CardFace card={kind === 'wild-and-pair' ? 'wild' : kind} />
              )}
              <span>{text.kind(kind, value)}</span>
            </button>
          ))}
        </fieldset>
      )}
      {own.length > 0 && (
        <div className="chips traded">
          {own.map(({ at, value }) => (
            <button
              key={at}
              type="button"
              className="chip"
              data-on="true"
              aria-label={text.takeBack(text.traded(value))}
              onClick={() => act(setSum('trades', turn.trades.toSpliced(at, 1)))}
            >
              <span>{text.traded(value)}</span>
              <Icon name="cross" />
            </button>
          ))}
          {children}
        </div>
      )}
    </>
  );
}

/** Corrects the count of sets traded. Invalid text stays in the field and changes nothing. */
function SetsBefore() {
  const { newArmiesText: text, toolText } = useRuleWords();
  const act = useAct();
  const setsBefore = useTutor((state) => gameInView(state).setsBefore ?? 0);
  const [draft, setDraft] = useState<string | null>(null);

  function correct(typed: string, continues: boolean) {
    const count = numberOrText(typed);
    const isLegal = count === 0 || (isCount(count) && count < MOST_SETS);
    setDraft(isLegal ? null : typed);
    if (isLegal) act(setSetsBefore(count, continues));
  }

  return (
    <>
      <Count
        label={text.setsBefore}
        value={draft ?? setsBefore}
        least={0}
        most={MOST_SETS - 1}
        onChange={correct}
      />
      {draft && (
        <p className="hint" role="alert">
          {toolText.outOfRange(draft, 0, MOST_SETS - 1)}
        </p>
      )}
    </>
  );
}
