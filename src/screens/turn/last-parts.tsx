// The parts of a turn that follow the attacks.
import type { ReactNode } from 'react';
import { useRuleWords } from '../../components/parts.js';
import { CardFace } from '../../components/CardFace.js';
import { MapPicture } from '../../components/MapPicture.js';
import { Picture } from '../../components/Picture.js';
import { rulesOf } from '../../rules/box.js';
import { setSum } from '../../store/game/turn.js';
import { gameInView } from '../../store/state.js';
import { useAct, useBox, useTutor } from '../context.js';
import { BoxChoices } from '../shared/BoxList.js';
import { useAttacks, useTrades } from './use-turn.js';

const PATHS = {
  neighbor: ['Argentina', 'Peru'],
  chain: ['Argentina', 'Peru', 'Venezuela'],
} as const;

export function Fortify({ isBrief = false }: { readonly isBrief?: boolean }) {
  const { REACH, fortifyText } = useRuleWords();
  const box = useBox();
  const { fortifyTo } = rulesOf(box);
  return (
    <>
      <div className="board turn-board">
        {box && (
          <Picture>
            <MapPicture
              held={{ Argentina: [1, 6], Peru: [1, 1], Venezuela: [1, 2], Brazil: [2, 3] }}
              path={PATHS[fortifyTo]}
            />
          </Picture>
        )}
        <div className="turn-words">
          <h3>{fortifyText.heading}</h3>
          <p>{`${fortifyText.how} ${box ? REACH[fortifyTo] : fortifyText.depends}`}</p>
        </div>
      </div>
      {!isBrief && <BoxChoices asked={{ id: 'fortifying-distance' }} />}
    </>
  );
}

/** The card that ends a turn. `children` show only once a territory has been captured. */
export function Card({ children }: { readonly children?: ReactNode }) {
  const { cardText } = useRuleWords();
  const act = useAct();
  const { turn, setsBefore } = useTutor(gameInView);
  const { seen, card, captures, losses } = useAttacks();
  const { next } = useTrades();
  const sentences = [
    captures > 0 && cardText.totals(captures, losses),
    cardText.why[card],
    next && setsBefore !== null && cardText.nextSet(next.value, next.isBorrowed),
  ];
  return (
    <div className="board turn-board" data-card={card}>
      <Picture>
        <CardFace card={card === 'earned' ? 'infantry' : null} />
      </Picture>
      <div className="turn-words">
        <h3>{cardText.heading[card]}</h3>
        <p>{sentences.filter(Boolean).join(' ')}</p>
        {seen !== 'earned' && (
          <label className="turn-check">
            <input
              type="checkbox"
              checked={turn.hasCaptured}
              onChange={() => act(setSum('hasCaptured', !turn.hasCaptured))}
            />
            <span>{cardText.captured}</span>
          </label>
        )}
        {card === 'earned' && children}
      </div>
    </div>
  );
}
