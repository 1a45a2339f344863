/** Throws where the text is not, as a whole, what `startRule` describes. The build compiles it. */
export function parse(tokens: string, options: { readonly startRule: string }): unknown;
