import { useRuleWords } from '../../components/parts.js';
import { CardFace } from '../../components/CardFace.js';
import { Icon } from '../../components/Icon.js';
import { type Card, CARD_SYMBOLS, CARDS_IN_SET } from '../../rules/cards.js';
import { ALL_CONTINENTS, type Continent } from '../../rules/map.js';

interface ContinentsProps {
  readonly held: readonly Continent[] | undefined;
  readonly onChange: (held: Continent[]) => void;
}

export function Continents({ held = [], onChange }: ContinentsProps) {
  const { toolText: text } = useRuleWords();
  const toggle = (name: Continent) =>
    onChange(ALL_CONTINENTS.filter((it) => held.includes(it) !== (it === name)));
  return (
    <fieldset className="chips continents">
      <legend className="label">{text.continents}</legend>
      {ALL_CONTINENTS.map((name) => (
        <label key={name} className="chip">
          <input type="checkbox" checked={held.includes(name)} onChange={() => toggle(name)} />
          <span>{text.continent(name)}</span>
          {held.includes(name) && <Icon name="check" />}
        </label>
      ))}
    </fieldset>
  );
}

interface HandProps {
  readonly cards: readonly Card[] | undefined;
  readonly onChange: (cards: Card[]) => void;
}

/** No hand is larger, even with a beaten player's cards. */
const MOST_CARDS = 12;

/** A key adds a card, and a tap on a card takes it back. */
export function Hand({ cards = [], onChange }: HandProps) {
  const { CARD_NAMES, toolText: text } = useRuleWords();
  return (
    <>
      <ul className="hand" aria-label={text.cards}>
        {Array.from({ length: Math.max(CARDS_IN_SET, cards.length) }, (_, at) => {
          const card = cards[at];
          return (
            <li key={at}>
              {card ? (
                <button
                  type="button"
                  aria-label={text.removeCard(card)}
                  onClick={() => onChange(cards.toSpliced(at, 1))}
                >
                  <CardFace card={card} />
                </button>
              ) : (
                <span />
              )}
            </li>
          );
        })}
      </ul>
      <div className="chips card-keys" data-repeats>
        {CARD_SYMBOLS.map((card) => (
          <button
            key={card}
            type="button"
            className="chip"
            aria-label={text.addCard(card)}
            aria-disabled={cards.length >= MOST_CARDS || undefined}
            onClick={() => cards.length < MOST_CARDS && onChange([...cards, card])}
          >
            {CARD_NAMES[card]}
          </button>
        ))}
      </div>
    </>
  );
}
