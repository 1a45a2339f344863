/** How people ask about one topic, in the notation that README.md in this folder explains. */
export interface Cues {
  /** Words that all but settle the topic. */
  readonly keywords: string;
  /** Groups of words that point to the topic when they occur together. */
  readonly fragments: string;
}
