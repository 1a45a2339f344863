import { checkDiceCounts } from '../rules/check.js';
import { SIDES } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import { type Fight, parseAs } from './grammar/parse.js';
import type { FightReading, FilledRule } from './reading.js';

/** The grammar's rule for each ruling's tool. */
const TOOLS = [
  ['ReadHoldings', { id: 'reinforcements' }],
  ['ReadSet', { id: 'set-values' }],
  ['ReadHand', { id: 'card-sets' }],
  ['ReadPlayers', { id: 'starting-armies' }],
  ['ReadBorder', { id: 'borders' }],
  ['ReadWhere', { id: 'continents' }],
  ['ReadAttackDice', { id: 'attacker-dice' }],
  ['ReadDefenseDice', { id: 'defender-dice' }],
  ['ReadEitherDice', { id: 'attacker-dice', isSideOpen: true }],
  ['ReadNeeded', { id: 'armies-needed' }],
] as const;

/** A reading for each kind that the whole text parses as, likeliest first. A lone one is sure. */
export function readForms(tokens: string, variant: VariantId): (FightReading | FilledRule)[] {
  const sums = TOOLS.flatMap(([rule, ruling]) => {
    const given = parseAs(rule, tokens, variant);
    return given ? [{ kind: 'rule', ...ruling, given } as const] : [];
  });
  const roll = asRoll(parseAs('ReadRoll', tokens, variant));
  const armies = [
    ...asBattle(parseAs('ReadBattle', tokens, variant)),
    ...asRoute(parseAs('ReadRoute', tokens, variant)),
  ];
  const dice = asDice(parseAs('ReadDice', tokens, variant));
  // Keep illegal dice counts only if the text has no other reading as a fight.
  const likelyDice = dice.filter(
    (it) => roll.length + armies.length === 0 || checkDiceCounts({ ...it, variant }).ok,
  );
  const isRollLikelier =
    roll.some(({ attacker }) => attacker.length > 1) || tokens.includes('defender ');
  return [
    ...sums,
    ...likelyDice,
    ...(isRollLikelier ? [...roll, ...armies] : [...armies, ...roll]),
  ];
}

function asRoll(fight: Fight | null) {
  if (!fight) return [];
  const sides = { attacker: fight.attack, defender: fight.defense };
  const miscounts = SIDES.flatMap((side) => {
    const { announced, values } = sides[side];
    return announced && announced !== values.length ? [[side, announced] as const] : [];
  });
  return [
    {
      kind: 'roll',
      attacker: fight.attack.values,
      defender: fight.defense.values,
      armies: { attacker: fight.attack.armies ?? null, defender: fight.defense.armies ?? null },
      ...(miscounts.length > 0 && { announced: Object.fromEntries(miscounts), closest: true }),
    } satisfies FightReading,
  ];
}

function asBattle(fight: Fight | null): FightReading[] {
  const [attacker, defender] = [fight?.attack.values[0], fight?.defense.values[0]];
  const limit = fight?.stopAt && { stopAt: fight.stopAt };
  return attacker && defender ? [{ kind: 'battle', attacker, defender, ...limit }] : [];
}

function asRoute(fight: Fight | null): FightReading[] {
  if (!fight) return [];
  const { attack, defense } = fight;
  const [attacker = 0, another] = attack.values;
  // "6 vs 5 4" is a roll.
  const isArmies = attacker > 6 || attack.isInOrder || defense.isInOrder;
  return isArmies && !another && defense.values.length > 1
    ? [{ kind: 'route', attacker, defenders: defense.values }]
    : [];
}

function asDice(fight: Fight | null): FightReading[] {
  const [attacker, defender] = [fight?.attack.values[0], fight?.defense.values[0]];
  return attacker && defender ? [{ kind: 'dice', attacker, defender }] : [];
}
