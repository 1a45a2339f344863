import { type Address, PARAM_NAMES } from '../store/links/address.js';
import { readNamed, type Named } from '../store/links/named.js';
import { type Language, languageNamed } from '../text/language.js';

export const ATTRIBUTE_NAMES = [
  'view',
  'rule',
  'lesson',
  ...PARAM_NAMES,
  'players',
  'theme',
  'site',
  'layout',
  'heading',
  'loading',
  'lang',
] as const;

type AttributeName = (typeof ATTRIBUTE_NAMES)[number];

/** What an element's attributes, a component's props and a frame's query all come down to. */
export type Attributes = Named<AttributeName>;

export function attributesFrom(
  read: (name: AttributeName) => string | null | undefined,
): Attributes {
  return readNamed(ATTRIBUTE_NAMES, read);
}

/** The values of each attribute that is a choice. The first is the default. */
export const CHOICES = {
  theme: ['auto', 'light', 'dark'],
  layout: ['full', 'board'],
  heading: ['question', 'none'],
  loading: ['near', 'tap'],
} as const;

type Choice = keyof typeof CHOICES;

/** The attribute's value or its default; `undefined` for an unknown value. */
export function readChoice<Name extends Choice>(
  attributes: Attributes,
  name: Name,
): (typeof CHOICES)[Name][number] | undefined {
  const values: readonly (typeof CHOICES)[Name][number][] = CHOICES[name];
  const written = attributes[name]?.trim().toLowerCase();
  return written ? values.find((value) => value === written) : values[0];
}

export function addressFrom(attributes: Attributes): Address {
  const view = attributes.view?.trim() || viewImpliedBy(attributes);
  const named = view.toLowerCase();
  const subject = named === 'rules' ? attributes.rule : named === 'learn' ? attributes.lesson : '';
  return {
    view,
    subject: subject?.trim() || null,
    params: readNamed([...PARAM_NAMES, 'players'], (name) => attributes[name]),
  };
}

function viewImpliedBy({ rule, lesson, attacker, defender, players, q }: Attributes): string {
  if (rule) return 'rules';
  if (lesson) return 'learn';
  if ((attacker ?? defender) !== undefined) return 'roll';
  if (players) return 'setup';
  return q ? 'ask' : '';
}

/** English, for any language that is not one of ours. */
export function languageFrom({ lang }: Attributes): Language {
  return languageNamed(lang) ?? 'en';
}
