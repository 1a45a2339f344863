import { describe, expect, test } from 'vitest';
import { markOf, pagesIn, pointsOf } from '../../src/rulebook/case.js';
import { REFERENCE_POINTS } from '../../src/rulebook/reference.js';
import { RULING_IDS, RULINGS } from '../../src/rulebook/rulebook.js';
import { workOut } from '../../src/rulebook/tools.js';
import { rulesOf } from '../../src/rules/box.js';
import { BOX_IDS, diceOfBox, editionOf, riskBoxes } from '../../src/rules/edition.js';
import { answerOf } from '../text/answer-of.js';
import { choicesOn, detailOf, sentenceOf } from '../../src/text/en/answers.js';
import { tellResult } from '../../src/text/en/results.js';
import { answerInFull, quotesOn, sourceOf } from '../../src/text/en/answers.js';

const ANY_BOX = editionOf(null);

/** Written from the booklets, not from the records: what each box's lead must say, and its page. */
const LEADS = {
  current: {
    players: /^Two to five/,
    'starting-armies': /40 .*two.* 35 .* 30 .* 25 with five\.$/,
    'card-sets': /matching pair with a wild/,
    'set-values': /4, 6, 8, 10, 12, and 15 .* five more/,
    'territory-bonus': /on that territory\.$/,
    elimination: /six or more.* four or fewer/,
    'fortifying-distance': /any chain/,
    'two-players': /40 .* one neutral color/,
    'out-of-pieces': /something else/,
  },
  'us-1993': {
    players: [/^Two to six/, '1, 11'],
    'starting-armies': [/40 .* 35 .* 30 .* 25 .* 20 with six/, '5, 11'],
    reinforcements: [/never fewer than three/, '6'],
    'card-sets': [/any two cards with a wild/, '7'],
    'territory-bonus': [/on that territory, once a turn/, '8'],
    elimination: [/six or more.* four or fewer/, '10'],
    'fortifying-distance': [/neighbor only/, '10'],
    'expert-rules': [/five optional/, '15, 16'],
  },
  'germany-2004': {
    'starting-armies': [/36 .*two.* 35 .* 20 with six/, '5, 13'],
    'set-values': [/4 and 6 .* track/, '7, 8'],
    'territory-bonus': [/nothing extra/, ''],
    elimination: [/five or more.* four or fewer/, '11'],
    'fortifying-distance': [/any chain/, '11'],
    'two-players': [/36 .* four neutral colors/, '13-16'],
    winning: [/all 42/, '12'],
  },
  risiko: {
    players: [/^Three to six can play\.$/, '2'],
    'starting-armies': [/^Each starts with 35 armies when three/, '4'],
    claiming: [/are dealt/, '4, 5'],
    'defender-dice': [/one to three dice/, '8'],
    reinforcements: [/no minimum/, '5, 12'],
    'card-sets': [/matching pair with a wild/, '6'],
    'set-values': [/artillery 4.*infantry 6.*cavalry 8.*each 10.*pair 12/, '6'],
    'territory-bonus': [/anywhere, for each/, '6'],
    'when-to-trade': [/no number of cards/, '6'],
    elimination: [/first four rounds/, '10'],
    'fortifying-distance': [/neighbor only/, '10'],
    'two-players': [/no game for two/, '2'],
    winning: [/secret objective/, '3'],
  },
};

const recordOf = (box) => ({ ...rulesOf(box), dice: diceOfBox(box) });

/** Words that state a rule, and whether a box with these values may use them of itself. */
const CLAIMS = [
  [/never fewer than three/, (it) => it.leastReinforcement === 3],
  [/no minimum/, (it) => it.leastReinforcement === 0],
  [/neighbor only/, (it) => it.fortifyTo === 'neighbor'],
  [/any chain/, (it) => it.fortifyTo === 'chain'],
  [/any two cards with a wild/, (it) => it.wildGoesWith === 'any-two'],
  [/five more each|all the players’ trades/, (it) => 'rising' in it.sets],
  [/fixed by its cards/, (it) => 'fixed' in it.sets],
  [/must trade one/, (it) => it.mustTradeAt !== null],
  [
    /(forces a|and must) trade\.$|trades at once/,
    (it) => !!it.elimination.trade || !it.mustTradeAt,
  ],
  [/six or more|makes six/, (it) => it.elimination.trade?.at === 6],
  [/extra armies on that territory/, (it) => it.ownCard?.placed === 'there'],
  [/holds? all 42|by holding all 42/, (it) => it.goal === 'world'],
  [/\bclaim|picks a territory|an empty territory/, (it) => it.territories === 'claimed'],
  [/\b40\b/, (it) => it.startingArmies[2] === 40],
  [/with six\b|to six can/, (it) => it.players.most === 6],
  [/two play\b|neutral color/, (it) => it.twoPlayers !== null],
  [/rolls one or two dice|more than two/, (it) => it.dice === 'classic'],
  [/cavalry for 5/, (it) => 'cavalry' in it.pieces],
  [/one hidden mission/, (it) => it.missionsEach === 1],
];

const statementsOf = (edition) =>
  RULING_IDS.filter((id) => id !== 'editions').flatMap((id) => [
    answerOf(id, edition),
    ...pointsOf(id, edition).map((it) => sentenceOf(it, edition)),
  ]);

test('some ruling still makes each claim in those words', () => {
  const said = BOX_IDS.map(editionOf).flatMap(statementsOf);
  const unmade = CLAIMS.map(([words]) => words).filter(
    (words) => !said.some((it) => words.test(it)),
  );
  expect(unmade).toEqual([]);
});

describe.each(BOX_IDS)('under %s', (box) => {
  const edition = editionOf(box);

  test.each(Object.entries(LEADS[box]))('%s leads with its own rule and page', (id, lead) => {
    const [sentence, pages = ''] = [lead].flat();
    expect(answerOf(id, edition)).toMatch(sentence);
    expect(pagesIn(box, { id })).toBe(pages);
  });

  test('no ruling contradicts its record', () => {
    const contradictions = statementsOf(edition).filter((said) =>
      CLAIMS.some(([words, holds]) => words.test(said) && !holds(recordOf(box))),
    );
    expect(contradictions).toEqual([]);
  });

  test('each ruling leads with one sentence, and asks nothing', () => {
    const leads = RULING_IDS.map((id) => answerOf(id, edition));
    expect(leads.filter((it) => /\. [A-Z]|depends on your|undefined|null/.test(it))).toEqual([]);
  });

  test('a shared answer says all that the screen does of where it comes from', () => {
    const unsaid = RULING_IDS.filter((id) => {
      const shared = answerInFull({ id }, edition);
      const source = sourceOf({ id }, edition);
      const isSuggestion = markOf({ id }, edition) === 'suggestion';
      return (
        !source || !shared.endsWith(source) || shared.startsWith('Our suggestion') !== isSuggestion
      );
    });
    expect(unsaid).toEqual([]);
  });

  test('every point on the quick reference says what you can, cannot or must do', () => {
    expect(new Set(REFERENCE_POINTS.map((it) => markOf(it, edition)))).toEqual(
      new Set(['can', 'cannot', 'must']),
    );
  });

  test('every number that can play has starting armies', () => {
    const { players, startingArmies } = rulesOf(box);
    const counts = Object.keys(startingArmies).map(Number);
    expect([counts[0], counts.at(-1), counts.length]).toEqual([
      players.least,
      players.most,
      players.most - players.least + 1,
    ]);
  });
});

const allOn = (id, edition) => [{ id }, ...pointsOf(id, edition)];

test('under today’s box, at most 15 rulings show a doubt', () => {
  const edition = editionOf('current');
  const doubted = RULING_IDS.filter((id) =>
    /reported|unclear|not (known|checked|read)/i.test(
      [answerOf(id, edition), ...detailOf(id, edition), sourceOf({ id }, edition)].join(),
    ),
  );
  expect(doubted).toContain('fortifying-distance');
  expect(doubted.length).toBeLessThanOrEqual(15);
});

test.each([
  [{ id: 'ties' }, 'current', 'The same in all three booklets that we read. US rules 1993, p. 9.'],
  [{ id: 'ties' }, 'risiko', 'Italian RisiKo! rules, p. 8.'],
  [
    { id: 'defender-dice' },
    null,
    'The same in the 1993 and 2003-04 booklets. US rules 1993, p. 9.',
  ],
  [{ id: 'players', point: 'six' }, 'current', 'As reported for today’s box.'],
  [
    { id: 'fortifying-distance' },
    'current',
    'As reported for today’s box. It is the same in German rules 2004, p. 11.',
  ],
  [{ id: 'cocked-dice' }, 'us-1993', 'The 1993 booklet has no rule for it.'],
  [
    { id: 'no-retreat', point: 'win-land' },
    null,
    'None of the three booklets that we read allows it.',
  ],
  [{ id: 'mission-colors' }, 'risiko', 'The RisiKo! booklet has no rule for it.'],
  [{ id: 'misrolls', point: 'unnamed' }, 'risiko', 'Italian RisiKo! rules, p. 8.'],
])('%j under %s rests on: %s', (asked, box, line) => {
  expect(sourceOf(asked, editionOf(box))).toBe(line);
});

test.each(['risiko', 'germany-2004'])('%s borrows no rule of 1993', (box) => {
  const edition = editionOf(box);
  const said = RULING_IDS.filter((id) => id !== 'editions').flatMap((id) => [
    ...allOn(id, edition).map((it) => answerInFull(it, edition)),
    ...detailOf(id, edition),
  ]);
  expect(said.filter((it) => it.includes('1993'))).toEqual([]);
});

describe('with no box chosen', () => {
  test('only a real difference is asked about, with a line for each Risk box', () => {
    const asking = RULING_IDS.filter((id) => choicesOn({ id }, ANY_BOX).length > 0);
    expect(asking).toEqual([
      'two-players',
      'fortifying-distance',
      'territory-bonus',
      'elimination',
    ]);
    for (const id of asking) {
      expect(choicesOn({ id }, ANY_BOX).map((it) => it.box)).toEqual(riskBoxes());
    }
  });

  test('wherever the Risk boxes differ, the answer says so', () => {
    const unsaid = RULING_IDS.filter((id) => {
      const leads = new Set(riskBoxes().map((box) => answerOf(id, editionOf(box))));
      const said = [answerOf(id, ANY_BOX), ...detailOf(id, ANY_BOX)].join(' ');
      return leads.size > 1 && !/depends on your box|\. .*(oday’s|2003-04) bo/.test(said);
    });
    expect(unsaid).toEqual([]);
  });

  test('a difference at the margin is a second sentence', () => {
    expect(answerOf('starting-armies', ANY_BOX)).toMatch(
      /20 with six\. In the 2003-04 box, two players start with 36\.$/,
    );
  });

  test('RisiKo! is never assumed, and is always there to compare', () => {
    expect(RULING_IDS.filter((id) => /RisiKo/.test(answerOf(id, ANY_BOX)))).toEqual(['editions']);
    const unquoted = RULING_IDS.filter((id) => !quotesOn(id).some((it) => /RisiKo/.test(it.boxes)));
    expect(new Set(unquoted.map((id) => RULINGS[id].basis))).toEqual(
      new Set(['math', 'other-edition']),
    );
  });
});

const [I, C, A, W] = ['infantry', 'cavalry', 'artillery', 'wild'];

test.each([
  ['reinforcements', { territories: 8 }, null, 'You get 3 armies.'],
  ['reinforcements', { territories: 8 }, 'risiko', 'You get 2 armies.'],
  ['reinforcements', { territories: 2 }, 'risiko', 'You get 0 armies.'],
  [
    'reinforcements',
    { territories: '１４ ', continents: ['Australia'] },
    null,
    'You get 6 armies.',
  ],
  ['reinforcements', { territories: 11, set: 3 }, 'current', 'You get 11 armies.'],
  ['reinforcements', { territories: 11, set: 3 }, 'risiko', 'nothing'],
  ['reinforcements', { territories: 5, continents: ['Asia'] }, null, 'nothing'],
  ['reinforcements', { territories: 37 }, null, 'nothing'],
  ['reinforcements', {}, null, 'nothing'],
  ['set-value', { set: 7 }, 'current', 'The 7th set is worth 20 armies.'],
  ['set-value', { set: 2 }, 'germany-2004', 'The 2nd set is worth 6 armies.'],
  ['set-value', { set: 7 }, 'germany-2004', 'By the 1993 rule, the 7th set is worth 20 armies.'],
  ['set-value', { set: 7 }, 'risiko', 'nothing'],
  ['set-value', { cards: [A, A, A] }, 'risiko', /worth 4 armies/],
  ['set-value', { cards: [I, C, A, I, I] }, 'risiko', /worth 10 armies/],
  ['set-value', { cards: [C, W, C] }, 'risiko', /worth 12 armies/],
  ['card-set', { cards: [I, C, W] }, null, 'Infantry, cavalry, and wild make a set.'],
  ['card-set', { cards: [I, C, W] }, 'risiko', 'Infantry, cavalry, and wild do not make a set.'],
  ['card-set', { cards: [I, W, W] }, 'risiko', /do not make/],
  ['card-set', { cards: [I, C, W] }, 'current', /disagree/],
  ['card-set', { cards: [I, C, W, I] }, 'current', 'Infantry, wild, and infantry make a set.'],
  ['card-set', { cards: [C, A] }, null, 'Two cards do not make a set: it takes three.'],
  ['card-set', { cards: [W, W, W] }, null, 'nothing'],
  ['starting-armies', { players: 2 }, 'germany-2004', /36 armies/],
  ['starting-armies', { players: 2 }, 'risiko', 'nothing'],
  ['starting-armies', { players: 6 }, 'current', 'nothing'],
  ['armies-needed', { defenders: [3, 2, 1] }, null, 'It takes 11 armies for an 80% chance.'],
  [
    'borders',
    { places: ['Ukraine', 'Ural'], called: { Ukraine: 'Russia' } },
    null,
    'Russia, here called Ukraine, and Ural are neighbors.',
  ],
])('the %s tool, given %j under %s, answers %s', (tool, given, box, answer) => {
  const told = tellResult(workOut(tool, given, editionOf(box)));
  expect(told.answer ? `${told.answer} ${told.note}` : 'nothing').toMatch(answer);
});
