import { m } from 'framer-motion';
import { useLearnWords } from './parts.js';
import { EXAMPLE_PLACES } from '../rulebook/worked-example.js';
import type { Territory } from '../rules/map.js';
import {
  type Armies,
  type BySide,
  type Losses,
  NO_LOSSES,
  type Side,
  SIDES,
} from '../rules/side.js';
import { Icon } from './Icon.js';
import { Motion, SPRING } from './Motion.js';
import { Troops } from './Troops.js';
import './Territories.css';

const COASTS: BySide<string> = {
  attacker:
    'M22 9C40 1 70 6 100 3c25-2 44 3 60 9l-6 22 6 24-5 22 3 14c-24 7-46 1-70 4-26 3-48-1-64-12C10 76 14 62 6 50-1 37 6 17 22 9z',
  defender:
    'M4 12C24 2 50 7 76 3c24-3 42 6 60 11 16 5 26 16 21 30-4 12-11 18-15 31-5 15-22 21-44 23-32 3-62 2-96-4L-1 80l5-22-6-24z',
};

interface Props {
  readonly places?: BySide<Territory>;
  /** Before anything is lost. */
  readonly armies: Armies;
  readonly lost?: Losses;
  /** How many of the attacker's armies have occupied the captured territory. */
  readonly movedIn?: number | null;
  /** Makes each territory a button that takes one army off it. */
  readonly onRemove?: (side: Side) => void;
}

/** What is at stake: two neighbors, and the armies that stand on them. */
export function Territories({
  places = EXAMPLE_PLACES,
  armies,
  lost = NO_LOSSES,
  movedIn = null,
  onRemove,
}: Props) {
  const { placeName, territoryText: text } = useLearnWords();
  return (
    <Motion>
      <div className="territories">
        {SIDES.map((side) => {
          const left = armies[side] - lost[side];
          const standing = movedIn === null ? left : side === 'attacker' ? left - movedIn : movedIn;
          const owner = movedIn === null ? side : 'attacker';
          return (
            <div key={side} className="territory" data-owner={owner} data-side={side}>
              <svg viewBox="-4 0 168 102" preserveAspectRatio="none" aria-hidden="true">
                <path d={COASTS[side]} />
              </svg>
              <b>{text.name(placeName(places[side]), owner === side ? side : 'taken')}</b>
              <m.span
                key={owner}
                animate={owner === side ? {} : { x: ['-120%', '0%'] }}
                transition={{ ...SPRING, stiffness: 90, damping: 16 }}
              >
                <Troops
                  side={owner}
                  armies={movedIn === null ? armies[side] : standing}
                  lost={movedIn === null ? lost[side] : 0}
                />
              </m.span>
              <span>{text.armies(standing)}</span>
              {onRemove && (
                <button
                  type="button"
                  data-repeats
                  aria-label={text.remove(side, standing)}
                  aria-disabled={standing === 0 || undefined}
                  onClick={() => standing > 0 && onRemove(side)}
                >
                  <Icon name="minus" />
                </button>
              )}
            </div>
          );
        })}
      </div>
    </Motion>
  );
}
