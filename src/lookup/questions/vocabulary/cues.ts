/**
 * How people ask about one topic. Synonyms and inflections need no repeating.
 *
 * A fragment is a few words that point to the topic when they occur together, in any order.
 * A slash offers alternatives and a hyphen ties two words in order, so `too-many dice/roll`
 * is met by "he rolled too many".
 */
export interface Cues {
  /** Words that all but settle the topic, parted by spaces. */
  readonly keywords: string;
  /** Parted by commas. */
  readonly fragments: string;
}
