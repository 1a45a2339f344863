/** Compiled by the build. Throws unless the whole text matches `startRule`. */
export function parse(tokens: string, options: { readonly startRule: string }): unknown;
