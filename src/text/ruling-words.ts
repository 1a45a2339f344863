import type { InForce, Ruling } from '../rulebook/ruling.js';
import type { BoxId } from '../rules/edition.js';

export type Sentences = string | ((rules: InForce) => string);

export interface RulingWords {
  readonly question: string;
  /** One sentence, with no Yes or No: it must read true however the question was turned. */
  readonly answer: Sentences;
  /** For a ruling that asks which box it is: one box's answer in a few words. */
  readonly inBrief?: (rules: InForce) => string;
  /** Follows the answer where no box is chosen, and says how the other Risk boxes differ. */
  readonly margin?: string;
  /** A line break parts paragraphs. */
  readonly detail?: Sentences;
  /** Each states its own case in at most 20 words, and never begins with Yes or No. */
  readonly points: Readonly<Record<string, Sentences>>;
  readonly elsewhere?: Readonly<Record<string, string>>;
}

/** Words for every ruling of a topic, every point, and all that other games say. */
export type WordsFor<Topic extends Readonly<Record<string, Ruling>>> = {
  readonly [Id in keyof Topic]: Omit<RulingWords, 'points' | 'elsewhere'> & {
    readonly [Part in keyof Topic[Id] & ('points' | 'elsewhere')]: Readonly<
      Record<keyof Topic[Id][Part], Part extends 'points' ? Sentences : string>
    >;
  };
};

/** For what one booklet alone says. */
export function byBox(usual: string, others: Readonly<Partial<Record<BoxId, string>>>): Sentences {
  return ({ box }) => (box && others[box]) ?? usual;
}
