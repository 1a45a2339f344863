import { useRuleWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { MapPicture } from '../../components/MapPicture.js';
import { Picture } from '../../components/Picture.js';
import { rulesOf } from '../../rules/box.js';
import { nextBattle } from '../../store/game/battle.js';
import { hasBattle } from '../../store/game/table.js';
import { goTo } from '../../store/navigation.js';
import { gameInView, inOrder } from '../../store/state.js';
import { useAct, useRules, useTutor } from '../context.js';
import { BoxChoices } from '../shared/BoxList.js';
import { Link } from '../shared/Link.js';
import { Trades } from './Trades.js';
import { setSum } from '../../store/game/turn.js';
import { useAttacks, useTrades, useTurn } from './use-turn.js';

export function Attack() {
  const { attackText: text } = useRuleWords();
  const game = useTutor(gameInView);
  const { battles } = useAttacks();
  const { isOver } = game.battle;
  return (
    <div className="board turn-board">
      {battles > 0 ? (
        <Totals />
      ) : (
        <Picture>
          <MapPicture held={{ Peru: [1, 5], Brazil: [2, 2] }} path={['Peru', 'Brazil']} />
        </Picture>
      )}
      <div className="turn-words">
        <h3>{text.heading}</h3>
        <p>{game.way === 'two' ? `${text.how} ${text.neutrals}` : text.how}</p>
        <div className="row fill">
          <Link
            className="button on-table strong"
            to={{ view: 'battle' }}
            action={isOver ? inOrder(goTo('battle'), nextBattle) : goTo('battle')}
          >
            {text.toBattle(hasBattle(game) && !isOver)}
          </Link>
          <KnockedOutButton />
        </div>
      </div>
    </div>
  );
}

/** Nobody is knocked out without a capture, so it earns the card. */
const knockOut = inOrder(setSum('hasCaptured', true), goTo('turn', 'knock-out'));

/** In a game for two, knocking the other player out wins it. */
export function KnockedOutButton() {
  const { attackText: text } = useRuleWords();
  const act = useAct();
  const isForTwo = useTutor((state) => gameInView(state).way === 'two');
  return (
    <Button look="on-table" onClick={() => act(isForTwo ? goTo('turn', 'won') : knockOut)}>
      {text.knockedOut}
    </Button>
  );
}

function Totals() {
  const { number } = useWords();
  const { attackText: text } = useRuleWords();
  const { captures, losses, card } = useAttacks();
  // Only counted armies can tell how many territories fell.
  const uncounted = { earned: '1+', unknown: '?', none: '0' }[card];
  const totals = [
    [text.taken, captures > 0 ? number(captures) : uncounted],
    [text.lost, number(losses.attacker)],
    [text.killed, number(losses.defender)],
  ];
  return (
    <dl className="turn-totals">
      {totals.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The box's rule on a beaten player's cards, and any trade that it forces. */
export function KnockOut() {
  const { attackText: text, leadOf } = useRuleWords();
  const edition = useRules();
  const late = useTrades().trades.filter((it) => it.isLate);
  // Each set's armies are placed as it is traded, so only the last set's are still to place.
  const toPlace = late.at(-1)?.value;
  const { elimination, ownCard } = rulesOf(edition.box);
  const isForced = edition.box && elimination.trade;
  const hasHadBonus = useTurn().ownCards > 0;
  return (
    <>
      <div className="sum knock-out">
        <h3 aria-live="polite">
          {toPlace ? text.placeNow(toPlace, late.length > 1) : text.takeCards}
        </h3>
        <p>{leadOf({ id: 'elimination', point: 'trade-at-once' }, edition)}</p>
        {(isForced || late.length > 0) && <Trades isLate />}
        {late.length > 0 && ownCard && !hasHadBonus && (
          <p className="hint">{text.lateBonus(ownCard.armies)}</p>
        )}
      </div>
      <BoxChoices asked={{ id: 'elimination' }} />
    </>
  );
}
