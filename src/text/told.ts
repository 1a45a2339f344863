/** A tool's result in words. It has no `answer` until all that it needs is known and allowed. */
export interface Told {
  /** It names one number of armies at most. */
  readonly answer?: string | undefined;
  /** The terms that add up to it. */
  readonly sum?: string | undefined;
  readonly note?: string | undefined;
  /** For a message, where the answer does not say what was entered. */
  readonly summary?: string | undefined;
  readonly problem?: string | undefined;
}
