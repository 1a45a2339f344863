import type { ComponentType } from 'react';
import { useRuleWords, usePanelWords, useWords } from '../../components/parts.js';
import { BarList } from '../../components/BarList.js';
import { Table } from '../../components/Table.js';
import { armiesNeeded, WANTED_CHANCES } from '../../odds/armies-needed.js';
import { oddsOfBattle } from '../../odds/battle-odds.js';
import { matchupsIn, type Matchup } from '../../odds/matchups.js';
import type { Figure } from '../../rulebook/ruling.js';
import { ALL_CONTINENTS, CONTINENTS } from '../../rules/map.js';
import { VARIANT_IDS, type VariantId } from '../../rules/variant.js';
import { useVariant } from '../context.js';
import { Link } from '../shared/Link.js';

interface Props {
  readonly variant: VariantId;
}

const DEFENSES = [1, 2, 3, 5, 10, 20];
const ATTACKS = [3, 4, 5, 6, 7, 8];
const SAMPLE_BATTLE = { attacker: 10, defender: 7 };

const FIGURES: Readonly<Record<Figure, ComponentType<Props>>> = {
  'pairs-won': PairsWon,
  'pairs-lost': PairsLost,
  'armies-needed': Needed,
  failures: FailureTable,
  variants: VariantTable,
  continents: Continents,
  'ways-to-learn': WaysToLearn,
};

/** The chart or table that goes with a ruling. */
export function RulingFigure({ figure }: { readonly figure: Figure }) {
  const Chart = FIGURES[figure];
  return (
    <div className="card">
      <Chart variant={useVariant()} />
    </div>
  );
}

function PairsWon({ variant }: Props) {
  const { diceCovered, percent } = useWords();
  const { figureText: text } = useRuleWords();
  return (
    <BarList
      caption={text.pairsWon}
      bars={matchupsIn(variant).map((it) =>
        barOf(it, diceCovered(it.dice), percent(it.attackWins)),
      )}
    />
  );
}

function PairsLost({ variant }: Props) {
  const { dice, percent } = useWords();
  const { figureText: text } = useRuleWords();
  const againstThree = matchupsIn(variant)
    .filter((it) => it.dice.attacker === 3)
    .reverse();
  return (
    <BarList
      caption={text.pairsLost}
      bars={againstThree.map((it) => barOf(it, dice(it.dice.defender), percent(it.attackWins)))}
    />
  );
}

function barOf({ attackWins }: Matchup, label: string, figure: string) {
  return {
    label,
    share: attackWins,
    figure,
    favors: attackWins > 0.5 ? 'attacker' : 'defender',
  } as const;
}

function Needed({ variant }: Props) {
  const { number } = useWords();
  const { figureText: text, oddsText } = useRuleWords();
  const rows = DEFENSES.map((defender) => [
    defender,
    ...WANTED_CHANCES.map((chance) =>
      number(armiesNeeded({ defender, chance, stopAt: 1, variant })),
    ),
  ]);
  return (
    <Table
      caption={text.needed}
      columns={[text.defenders, ...WANTED_CHANCES.map(oddsText.level)]}
      rows={rows}
    />
  );
}

function FailureTable({ variant }: Props) {
  const { oneIn, percent } = useWords();
  const { figureText: text } = useRuleWords();
  const rows = ATTACKS.map((attacker) => {
    const failure = 1 - oddsOfBattle({ armies: { attacker, defender: 1 }, stopAt: 1, variant }).win;
    return [attacker, percent(failure), text.oneIn(oneIn(failure))];
  });
  return (
    <Table caption={text.failure} columns={[text.attackers, text.fails, text.about]} rows={rows} />
  );
}

function VariantTable() {
  const { VARIANT_NAMES, percent } = useWords();
  const { VARIANT_TEXT } = usePanelWords();
  const { figureText: text } = useRuleWords();
  const rows = VARIANT_IDS.map((variant) => {
    const { change, source } = VARIANT_TEXT[variant];
    const description = (
      <>
        <b>{VARIANT_NAMES[variant]}</b>
        <p>{change}</p>
        <p className="hint">{source}</p>
      </>
    );
    return [description, percent(oddsOfBattle({ armies: SAMPLE_BATTLE, stopAt: 1, variant }).win)];
  });
  return (
    <Table
      caption={text.editions(SAMPLE_BATTLE)}
      columns={[text.variant, text.chance]}
      rows={rows}
    />
  );
}

function Continents() {
  const { and } = useWords();
  const { figureText: text, placeName } = useRuleWords();
  return (
    <ul className="stack" aria-label={text.continents}>
      {ALL_CONTINENTS.map((name) => (
        <li key={name} className="other-box">
          <b>{`${text.continent(placeName(name), CONTINENTS[name].armies)} `}</b>
          <span>{and(CONTINENTS[name].territories.map(placeName))}</span>
        </li>
      ))}
    </ul>
  );
}

function WaysToLearn() {
  const { figureText: text } = useRuleWords();
  return (
    <div className="row fill">
      <Link className="button primary" to={{ view: 'learn' }}>
        {text.learn}
      </Link>
      <Link className="button" to={{ view: 'turn' }}>
        {text.follow}
      </Link>
    </div>
  );
}
