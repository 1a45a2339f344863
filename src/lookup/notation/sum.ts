import type { Given } from '../../rulebook/given.js';

/** What a text gives to a tool. Unless it `isUnderstood`, that is only the part that is certain. */
export interface Sum {
  readonly given: Given;
  readonly isUnderstood: boolean;
}

export const NOTHING: Sum = { given: {}, isUnderstood: false };

export const FIGHTING = 'role/VS/BEATS/ROLLED/DICE/LOSES';
