export interface Score {
  readonly right: number;
  readonly asked: number;
}

/** Its ids are plain strings, so that those of another release are kept. */
export interface Progress {
  readonly finished: readonly string[];
  /** For each belief that the learner has shown, how many right answers will lay it to rest. */
  readonly doubts: Readonly<Record<string, number>>;
  /** The latest final check. */
  readonly check: Score | null;
}
