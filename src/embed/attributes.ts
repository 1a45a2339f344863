import { PARAM_NAMES } from '../store/address.js';

export const ATTRIBUTE_NAMES = ['view', 'rule', 'lesson', ...PARAM_NAMES, 'theme', 'site'] as const;

export type AttributeName = (typeof ATTRIBUTE_NAMES)[number];

/** What an element's attributes, a component's props and a frame's query all come down to. */
export type Attributes = Readonly<Partial<Record<AttributeName, string>>>;

export function attributesFrom(
  read: (name: AttributeName) => string | null | undefined,
): Attributes {
  return Object.fromEntries(
    ATTRIBUTE_NAMES.flatMap((name) => {
      const value = read(name);
      return typeof value === 'string' ? [[name, value]] : [];
    }),
  );
}
