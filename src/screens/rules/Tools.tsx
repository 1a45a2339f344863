import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { Button } from '../../components/Button.js';
import { CardFace } from '../../components/CardFace.js';
import { CountField } from '../../components/CountField.js';
import { addStyles } from '../../components/styles.js';
import { armiesNeeded, GOOD_CHANCE } from '../../odds/armies-needed.js';
import type { Given } from '../../rulebook/ruling.js';
import { isCount } from '../../rules/armies.js';
import { canBeHeld, type Card, CARD_SYMBOLS, isSet, setIn, setValue } from '../../rules/cards.js';
import { MOST_BATTLE_ARMIES } from '../../rules/check.js';
import { areNeighbors, neighborsOf, TERRITORIES } from '../../rules/map.js';
import {
  ALL_CONTINENTS,
  type Continent,
  PLAYER_COUNTS,
  reinforcements,
  startingArmies,
  territoriesIn,
} from '../../rules/reinforcements.js';
import { numberOrText } from '../../store/typed.js';
import { WANTED_CHANCES } from '../../text/odds.js';
import { CARD_NAMES, toolText as text } from '../../text/tools.js';
import { useVariant } from '../context.js';
import css from './Tools.css?inline';

addStyles(css);

interface Props {
  readonly given: Given;
}

/** More than a game could ever hold. */
const MOST_SETS = 1000;

export function StartingArmies({ given }: Props) {
  const players = useCount(
    text.players,
    given.players ?? 4,
    Math.min(...PLAYER_COUNTS),
    Math.max(...PLAYER_COUNTS),
  );
  return (
    <Tool
      problem={players.problem}
      result={text.starting(players.count, startingArmies(players.count) ?? 0)}
    >
      {players.field}
    </Tool>
  );
}

export function Reinforcements({ given }: Props) {
  const [continents, setContinents] = useState(given.continents ?? []);
  const least = territoriesIn(continents);
  const held = useCount(
    text.territories,
    given.territories ?? Math.max(least, 14),
    1,
    TERRITORIES.length,
  );
  const { forTerritories, forContinents, total } = reinforcements(held.count, continents);
  const toggle = (name: Continent) =>
    setContinents(ALL_CONTINENTS.filter((it) => continents.includes(it) !== (it === name)));
  return (
    <Tool
      problem={held.problem ?? (held.count < least ? text.tooFewFor(continents, least) : null)}
      result={text.reinforcements(held.count, continents, total)}
      note={text.sum(forTerritories, forContinents)}
    >
      {held.field}
      <fieldset className="row">
        <legend className="label">{text.continents}</legend>
        {ALL_CONTINENTS.map((name) => (
          <Button key={name} aria-pressed={continents.includes(name)} onClick={() => toggle(name)}>
            {text.continent(name)}
          </Button>
        ))}
      </fieldset>
    </Tool>
  );
}

export function SetValue({ given }: Props) {
  const nth = useCount(text.set, given.set ?? 1, 1, MOST_SETS);
  return (
    <Tool
      problem={nth.problem}
      result={text.setValue(nth.count, setValue(nth.count))}
      note={text.everyonesSets}
    >
      {nth.field}
    </Tool>
  );
}

export function CardSet({ given: { cards: hand = [] } }: Props) {
  const [cards, setCards] = useState<readonly Card[]>(
    () => setIn(hand) ?? [...hand, ...CARD_SYMBOLS].slice(0, 3),
  );
  return (
    <Tool
      problem={canBeHeld(cards) ? null : text.threeWilds}
      result={text.isSet(cards, isSet(cards))}
    >
      <div className="tool-fields">
        {cards.map((card, at) => (
          <Menu
            key={at}
            label={text.card(at + 1)}
            picture={<CardFace card={card} />}
            choices={CARD_SYMBOLS}
            nameOf={(it) => CARD_NAMES[it]}
            chosen={card}
            onChoose={(it) => setCards(cards.with(at, it))}
          />
        ))}
      </div>
    </Tool>
  );
}

export function Borders({ given: { places = ['Alaska', 'Kamchatka'] } }: Props) {
  const [one, setOne] = useState(places[0] ?? 'Alaska');
  const [other, setOther] = useState(places[1] ?? one);
  const neighbors = text.neighbors(one, neighborsOf(one));
  const choices = TERRITORIES.toSorted();
  return (
    <Tool
      result={one === other ? neighbors : text.border(one, other, areNeighbors(one, other))}
      note={one === other ? text.classicBoard : `${neighbors} ${text.classicBoard}`}
    >
      <div className="tool-fields">
        <Menu label={text.from} choices={choices} chosen={one} onChoose={setOne} />
        <Menu label={text.to} choices={choices} chosen={other} onChoose={setOther} />
      </div>
    </Tool>
  );
}

export function ArmiesToAttack({ given }: Props) {
  const variant = useVariant();
  const defenders = useCount(text.defenders, given.defenders ?? 10, 1, MOST_BATTLE_ARMIES);
  const defender = useDeferredValue(defenders.count);
  const needs = useMemo(
    () =>
      WANTED_CHANCES.map((chance) => ({
        chance,
        needed: armiesNeeded({ defender, chance, stopAt: 1, variant }),
      })),
    [defender, variant],
  );
  const likely = needs.find(({ chance }) => chance === GOOD_CHANCE);
  return (
    <Tool
      problem={defenders.problem}
      result={text.needed(defender, likely?.needed ?? 0, GOOD_CHANCE)}
      note={text.alsoNeeded(needs.filter((it) => it !== likely))}
    >
      {defenders.field}
    </Tool>
  );
}

interface ToolProps {
  /** Shown in place of the result. */
  readonly problem?: string | null;
  readonly result: string;
  readonly note?: string;
  readonly children: ReactNode;
}

function Tool({ problem = null, result, note, children }: ToolProps) {
  return (
    <div className="tool stack">
      <div aria-live="polite">
        <p className="tool-result" data-is-problem={problem !== null}>
          {problem ?? result}
        </p>
        {note && !problem && <p className="hint">{note}</p>}
      </div>
      {children}
    </div>
  );
}

/** A field for a whole number. While it has a `problem`, its `count` only stands in. */
function useCount(label: string, first: number, least: number, most: number) {
  const [typed, setTyped] = useState(String(first));
  const value = numberOrText(typed);
  const isLegal = isCount(value) && value >= least && value <= most;
  return {
    count: isLegal ? value : least,
    problem: isLegal ? null : text.outOfRange(typed, least, most),
    field: (
      <CountField
        label={label}
        fewerLabel={text.fewer(label)}
        moreLabel={text.more(label)}
        value={typed}
        least={least}
        most={most}
        invalid={!isLegal}
        onChange={setTyped}
      />
    ),
  };
}

interface MenuProps<Choice> {
  readonly label: string;
  readonly picture?: ReactNode;
  readonly choices: readonly Choice[];
  readonly nameOf?: (choice: Choice) => string;
  readonly chosen: Choice;
  readonly onChoose: (choice: Choice) => void;
}

function Menu<Choice extends string>({
  label,
  picture,
  choices,
  nameOf = String,
  chosen,
  onChoose,
}: MenuProps<Choice>) {
  return (
    <label className="label">
      {picture}
      <span className={picture ? 'unseen' : undefined}>{label}</span>
      <select
        className="field"
        aria-label={label}
        value={chosen}
        onChange={({ target }) => onChoose(choices[target.selectedIndex] ?? chosen)}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
