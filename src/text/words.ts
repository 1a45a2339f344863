// English is the pattern: the type checker holds every other language to these.
type CoreWords = typeof import('./en/core.js');
export type PanelWords = typeof import('./en/panels.js');
export type RuleWords = typeof import('./en/rules.js');
export type LearnWords = typeof import('./en/learn.js');
export type PictureWords = typeof import('./en/picture.js').pictureWords;

/** All the words of one language. */
export interface Words {
  readonly core: CoreWords;
  readonly panels: PanelWords;
  readonly rules: RuleWords;
  readonly learn: LearnWords;
}
