import { useRuleWords } from '../../components/parts.js';
import { Icon } from '../../components/Icon.js';
import { countNewArmies } from '../../rulebook/tools.js';
import { rulesOf } from '../../rules/box.js';
import { CARDS_IN_SET } from '../../rules/cards.js';
import { TERRITORIES } from '../../rules/map.js';
import { setSum } from '../../store/game/turn.js';
import { useAct, useRules, useTutor } from '../context.js';
import { BoxChoices } from '../shared/BoxList.js';
import { Continents } from '../tools/fields.js';
import { Count } from '../shared/Count.js';
import { Sum } from '../tools/Sum.js';
import { Trades } from './Trades.js';
import { useAttacks, useTrades, useTurn } from './use-turn.js';

/** Territories, continents, sets and the bonus for a card's own territory, as one sum. */
export function GetArmies() {
  const { newArmiesText: text, tellResult, toolText } = useRuleWords();
  const act = useAct();
  const edition = useRules();
  const turn = useTurn();
  const rules = rulesOf(edition.box);
  const { ownCard } = rules;
  const { trades: all, next } = useTrades();
  const { battles } = useAttacks();
  const trades = all.filter((it) => !it.isLate);
  const values = trades.flatMap(({ value }) => value ?? []);

  const mostCards = !ownCard ? 0 : ownCard.per === 'card' ? CARDS_IN_SET * trades.length : 1;
  const cards = Math.min(turn.ownCards, mostCards);
  const bonus = cards * (ownCard?.armies ?? 0);
  // The Risk boxes differ on the bonus, so it has no value until the box is known.
  const needsBox = cards > 0 && !edition.box;
  const lacks = needsBox ? text.whichBox : values.length < trades.length && text.whichCards;
  const result = countNewArmies(turn, { forSets: values, forOwnCards: bonus }, edition);
  const isNextPlayer = useTutor(({ latest }) => latest?.move === 'next-turn' && !latest.isUndone);

  function advice() {
    if (battles > 0) return text.underWay;
    if (result.kind === 'not-filled') return text.howToCount;
    if (result.kind !== 'new-armies' || result.armies === 0 || needsBox) return '';
    if (ownCard && cards > 0) return text.placeBonus(ownCard);
    return trades.length > 0 ? text.placeTraded : text.place(rules.mustTradeAt);
  }

  return (
    <>
      <Sum
        told={{
          ...(!lacks && tellResult(result)),
          note: next?.isBorrowed ? `${advice()} ${text.trackDecides}` : advice(),
        }}
        prompt={lacks || (isNextPlayer ? text.howManyNext : text.howMany)}
      >
        <Count
          label={toolText.territories}
          value={turn.territories}
          most={TERRITORIES.length}
          onChange={(territories, continues) => act(setSum('territories', territories, continues))}
        />
        <Continents
          held={turn.continents}
          onChange={(continents) => act(setSum('continents', continents))}
        />
        <Trades isLate={false}>
          {ownCard && (
            <button
              type="button"
              className="chip"
              data-on={cards > 0}
              aria-pressed={cards > 0}
              onClick={() => act(setSum('ownCards', (cards + 1) % (mostCards + 1)))}
            >
              {cards > 0 && <Icon name="check" />}
              <span>{text.ownCard(cards, ownCard.armies)}</span>
            </button>
          )}
        </Trades>
      </Sum>
      {needsBox && <BoxChoices asked={{ id: 'territory-bonus' }} />}
    </>
  );
}
