import { Icon } from '../../components/Icon.js';
import { countNewArmies, holdsWorld } from '../../rulebook/tools.js';
import { rulesOf } from '../../rules/box.js';
import { CARDS_IN_SET } from '../../rules/cards.js';
import { TERRITORIES } from '../../rules/map.js';
import { setSum } from '../../store/game/turn.js';
import { tellResult } from '../../text/results.js';
import { toolText } from '../../text/tools.js';
import { armiesText as text } from '../../text/turn.js';
import { useAct, useRules } from '../context.js';
import { BoxChoices } from '../shared/BoxList.js';
import { Continents, Count } from '../tools/fields.js';
import { Sum } from '../tools/Sum.js';
import { Trades } from './Trades.js';
import { useAttacks, useTrades, useTurn } from './use-turn.js';

/** Territories, continents, sets and the bonus for a card's own territory, as one sum. */
export function GetArmies() {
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
  const advice =
    ownCard && cards > 0
      ? text.bonus(ownCard)
      : turn.territories
        ? text.place(rules)
        : text.howToCount;
  const note = [battles > 0 ? text.underWay : advice, next?.note];

  return (
    <>
      <Sum
        told={{
          ...(!lacks &&
            tellResult(countNewArmies(turn, { forSets: values, forOwnCards: bonus }, edition))),
          note: needsBox || holdsWorld(turn) ? '' : note.join(' '),
        }}
        prompt={lacks || text.howMany}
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
