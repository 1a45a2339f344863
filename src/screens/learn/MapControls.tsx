import { type ReactNode, useState } from 'react';
import { useLearnWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { CardFace } from '../../components/CardFace.js';
import { countTo, isCount } from '../../rules/armies.js';
import { CARDS_IN_SET } from '../../rules/cards.js';
import { countsFor, moveInRangeOn } from '../../tutor/map/moves.js';
import type { Move, Play, Route } from '../../tutor/map/play.js';
import { numberOrText } from '../../rules/typed.js';
import { useBox } from '../context.js';
import { Count } from '../shared/Count.js';

interface Props {
  readonly play: Play;
  readonly route: Partial<Route>;
  /** `false` in a lesson, where the learner must make the move being taught. */
  readonly mayPass: boolean;
  readonly onMove: (move: Move) => void;
}

/** What is done with buttons, and not on the map. Wrong answers are offered too. */
export function MapControls(props: Props) {
  const { armies } = useWords();
  const { mapText: text } = useLearnWords();
  const { play, route, mayPass, onMove } = props;
  const { from, to } = route;
  const counts = Object.values(countsFor(play, useBox()));
  const pass = (name: string) =>
    mayPass && (
      <Button look="main" onClick={() => onMove({ kind: 'pass' })}>
        {name}
      </Button>
    );

  function controls() {
    switch (play.phase) {
      case 'count':
        return countTo(Math.max(...counts) + 1)
          .slice(Math.max(0, Math.min(...counts) - 1))
          .map((count) => (
            <Button
              key={count}
              look="main"
              aria-label={armies(count)}
              onClick={() => onMove({ kind: 'count', count })}
            >
              {count}
            </Button>
          ));
      case 'card':
        return [0, ...countTo(Math.max(2, play.captures))].map((count) => (
          <Button key={count} look="main" onClick={() => onMove({ kind: 'draw', count })}>
            {text.cards(count)}
          </Button>
        ));
      case 'trade':
        return <Trade {...props}>{pass(text.skip)}</Trade>;
      case 'attack':
        return (
          <>
            {pass(text.stop)}
            <Button
              look="primary"
              unavailable={!to}
              onClick={() => from && to && onMove({ kind: 'attack', from, to })}
            >
              {text.roll}
            </Button>
          </>
        );
      case 'move-in':
        return (
          <March
            first={moveInRangeOn(play).least}
            onMarch={(count) => onMove({ kind: 'move-in', count })}
          />
        );
      case 'fortify':
        return from && to ? (
          <March
            first={play.armies[from] - 1}
            onMarch={(count) => onMove({ kind: 'fortify', from, to, count })}
          />
        ) : (
          pass(text.skip)
        );
      default:
        return null;
    }
  }

  return <div className="actions map-controls">{controls()}</div>;
}

function March({
  first,
  onMarch,
}: {
  readonly first: number;
  readonly onMarch: (count: number) => void;
}) {
  const { mapText: text } = useLearnWords();
  const [typed, setTyped] = useState(String(first));
  const count = numberOrText(typed);
  return (
    <>
      <Count label={text.toMove} value={typed} onChange={setTyped} />
      <Button look="primary" unavailable={!isCount(count)} onClick={() => onMarch(Number(count))}>
        {text.move}
      </Button>
    </>
  );
}

function Trade({ play, onMove, children }: Props & { readonly children: ReactNode }) {
  const { CARD_NAMES, mapText: text } = useLearnWords();
  const [cards, setCards] = useState<readonly number[]>([]);
  const toggle = (at: number) =>
    setCards(
      cards.includes(at) ? cards.filter((it) => it !== at) : [...cards, at].slice(-CARDS_IN_SET),
    );
  return (
    <>
      {play.hand.map((card, at) => (
        <button
          key={at}
          type="button"
          className="map-card"
          aria-label={CARD_NAMES[card]}
          aria-pressed={cards.includes(at)}
          onClick={() => toggle(at)}
        >
          <CardFace card={card} />
        </button>
      ))}
      {children}
      <Button
        look="primary"
        unavailable={cards.length < CARDS_IN_SET}
        onClick={() => onMove({ kind: 'trade', cards })}
      >
        {text.trade}
      </Button>
    </>
  );
}
