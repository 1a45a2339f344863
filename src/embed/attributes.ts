import { PARAM_NAMES } from '../store/address.js';
import { readNamed, type Named } from '../store/named.js';

export const ATTRIBUTE_NAMES = ['view', 'rule', 'lesson', ...PARAM_NAMES, 'theme', 'site'] as const;

type AttributeName = (typeof ATTRIBUTE_NAMES)[number];

/** What an element's attributes, a component's props and a frame's query all come down to. */
export type Attributes = Named<AttributeName>;

export function attributesFrom(
  read: (name: AttributeName) => string | null | undefined,
): Attributes {
  return readNamed(ATTRIBUTE_NAMES, read);
}
