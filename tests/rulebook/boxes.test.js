import { describe, expect, test } from 'vitest';
import { answerOf, choicesOn, detailOf, pagesIn } from '../../src/rulebook/answer.js';
import { RULING_IDS, RULINGS } from '../../src/rulebook/rulebook.js';
import { BOX_IDS, editionOf, riskBoxes, rulesOf } from '../../src/rules/box.js';
import { lineOf, REST_OF_THE_GAME } from '../../src/text/reference.js';
import { answerInFull, quotesOn, sourceOf } from '../../src/text/source.js';
import { workOut } from '../../src/text/work-out.js';

const ANY_BOX = editionOf(null);

/** Written from the booklets, not from the records: what each box's lead must say, and its page. */
const LEADS = {
  current: {
    players: /^Two to five/,
    'starting-armies': /40 .*two.* 35 .* 30 .* 25 with five\.$/,
    'card-sets': /unclear/,
    'set-values': /4, 6, 8, 10, 12, and 15 .* five more/,
    'territory-bonus': /on that territory.*unclear/,
    elimination: /six or more.* four or fewer/,
    'fortifying-distance': /any chain/,
    'two-players': /40 .* one neutral color/,
    'out-of-pieces': /substitutes/,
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
    claiming: [/are dealt/, '4'],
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

/** Words that state a rule, and whether a box with these values may use them of itself. */
const CLAIMS = [
  [/never fewer than three|three at least/, (it) => it.leastReinforcement === 3],
  [/no minimum/, (it) => it.leastReinforcement === 0],
  [/neighbor only/, (it) => it.fortifyTo === 'neighbor'],
  [/any chain/, (it) => it.fortifyTo === 'chain'],
  [/any two cards with a wild/, (it) => it.wildGoesWith === 'any-two'],
  [/five more each|all the players’ trades/, (it) => 'rising' in it.sets],
  [/fixed by its cards/, (it) => 'fixed' in it.sets],
  [/must trade one/, (it) => it.mustTradeAt !== null],
  [/forces a trade\.$|trades at once/, (it) => !!it.elimination.trade || !it.mustTradeAt],
  [/six or more|makes six/, (it) => it.elimination.trade?.at === 6],
  [/extra armies on that territory/, (it) => it.ownCard?.placed === 'there'],
  [/holds? all 42|by holding all 42/, (it) => it.goal === 'world'],
  [/\bclaim|picks a territory|an empty territory/, (it) => it.territories === 'claimed'],
  [/\b40\b/, (it) => it.startingArmies[2] === 40],
  [/with six\b|to six can/, (it) => it.players.most === 6],
  [/two play\b|neutral color/, (it) => it.twoPlayers !== null],
  [/rolls one or two dice|more than two/, (it) => it.dice === 'classic'],
  [/stands for 5/, (it) => 'cavalry' in it.pieces],
  [/one hidden mission/, (it) => it.missionsEach === 1],
];

describe.each(BOX_IDS)('under %s', (box) => {
  const edition = editionOf(box);

  test.each(Object.entries(LEADS[box]))('%s leads with its own rule and page', (id, lead) => {
    const [sentence, pages = ''] = [lead].flat();
    expect(answerOf(id, edition)).toMatch(sentence);
    expect(pagesIn(id, box)).toBe(pages);
  });

  test('no ruling contradicts its record', () => {
    const contradictions = RULING_IDS.filter((id) => id !== 'editions').flatMap((id) =>
      [answerOf(id, edition), ...detailOf(id, edition)].flatMap((said) =>
        CLAIMS.filter(([words, holds]) => words.test(said) && !holds(rulesOf(box))).map(
          ([words]) => `${id}: ${String(words)}`,
        ),
      ),
    );
    expect(contradictions).toEqual([]);
  });

  test('each ruling leads with one sentence, and asks nothing', () => {
    const leads = RULING_IDS.map((id) => answerOf(id, edition));
    expect(leads.filter((it) => /\. [A-Z]|depends on your|undefined|null/.test(it))).toEqual([]);
  });

  test('a rule that is not known for it is given as that of 1993', () => {
    const borrowed = RULING_IDS.filter(
      (id) => pagesIn(id, box) === undefined && pagesIn(id, 'us-1993') !== undefined,
    );
    expect(borrowed.filter((id) => !/^Not known .* 1993 rule/.test(sourceOf(id, edition)))).toEqual(
      [],
    );
    expect(borrowed.filter((id) => !/1993 box is played/.test(answerInFull(id, edition)))).toEqual(
      [],
    );
  });

  test('the quick reference is made of its rulings', () => {
    for (const id of REST_OF_THE_GAME.flatMap(({ rulings }) => rulings)) {
      expect(lineOf(id, edition)).toBe(answerOf(id, edition));
    }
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

test('today’s box is marked as reported, and never given a page', () => {
  const known = RULING_IDS.filter((id) => pagesIn(id, 'current') !== undefined);
  expect(known.length).toBeGreaterThan(15);
  for (const id of known) expect(sourceOf(id, editionOf('current'))).toMatch(/as reported[^\d]*$/);
});

describe('with no box chosen', () => {
  test('only a real difference is asked about, with a line for each Risk box', () => {
    const asking = RULING_IDS.filter((id) => choicesOn(id, ANY_BOX).length > 0);
    expect(asking).toEqual([
      'two-players',
      'fortifying-distance',
      'territory-bonus',
      'elimination',
    ]);
    for (const id of asking) {
      expect(choicesOn(id, ANY_BOX).map((it) => it.box)).toEqual(riskBoxes());
    }
  });

  test('wherever the Risk boxes differ, the answer says so', () => {
    const unsaid = RULING_IDS.filter((id) => {
      const leads = new Set(riskBoxes().map((box) => answerOf(id, editionOf(box))));
      const said = [answerOf(id, ANY_BOX), ...detailOf(id, ANY_BOX)].join(' ');
      return leads.size > 1 && !/depends on your box|\. In (today’s|the 2003-04) box/.test(said);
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
    const differing = RULING_IDS.filter((id) => typeof RULINGS[id].source === 'string');
    const quoted = differing.filter((id) => quotesOn(id).some((it) => /RisiKo/.test(it.boxes)));
    expect(quoted).toEqual(differing.filter((id) => id !== 'out-of-pieces'));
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
  ['card-set', { cards: [I, C, W] }, 'current', /unclear/],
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
  expect(workOut(tool, given, editionOf(box)).answer ?? 'nothing').toMatch(answer);
});
