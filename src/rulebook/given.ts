import type { Card } from '../rules/cards.js';
import type { Continent, Territory } from '../rules/map.js';
import type { Entered } from '../rules/typed.js';

/** The inputs of a ruling's tool, from a question or the reader. Omitted ones are not known yet. */
export interface Given {
  /** On the territory that attacks or defends. */
  readonly armies?: Entered;
  readonly players?: Entered;
  readonly territories?: Entered;
  readonly continents?: readonly Continent[];
  /** Which set of the game is traded, counting from 1. */
  readonly set?: Entered;
  /** The question asks about "the next set", whose number comes from the Turn screen's count. */
  readonly isNextSet?: true;
  readonly cards?: readonly Card[];
  /** One or two territories. */
  readonly places?: readonly Territory[];
  /** The name that the question used for a territory, if it was another board's name. */
  readonly called?: Readonly<Partial<Record<Territory, string>>>;
  /** On each territory to take, in order. */
  readonly defenders?: readonly Entered[];
}
