// Finds rulings in a language that has no learned weights, by an index over its own words.

export function findByIndex() {}
