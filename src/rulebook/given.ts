import type { Card } from '../rules/cards.js';
import type { Continent, Territory } from '../rules/map.js';
import type { Entered } from '../rules/typed.js';

/** What a question or a reader gives to a ruling's tool. What is left out is not known yet. */
export interface Given {
  /** On the territory that attacks or defends. */
  readonly armies?: Entered;
  readonly players?: Entered;
  readonly territories?: Entered;
  readonly continents?: readonly Continent[];
  /** Which set of the game is traded, counting from 1. */
  readonly set?: Entered;
  /** The question leaves that to the count on the Turn screen. */
  readonly isNextSet?: true;
  readonly cards?: readonly Card[];
  /** One or two territories. */
  readonly places?: readonly Territory[];
  /** What the question called a territory, where another board names it so. */
  readonly called?: Readonly<Partial<Record<Territory, string>>>;
  /** On each territory to take, in order. */
  readonly defenders?: readonly Entered[];
}
