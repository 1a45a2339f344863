import { useRuleWords } from '../../components/parts.js';
import { Menu } from '../../components/Menu.js';
import type { Given } from '../../rulebook/given.js';
import type { Tool } from '../../rulebook/ruling.js';
import { MOST_SETS } from '../../rulebook/tools.js';
import { rulesOf } from '../../rules/box.js';
import { MOST_BATTLE_ARMIES } from '../../rules/check.js';
import { TERRITORIES } from '../../rules/map.js';
import { useBox } from '../context.js';
import { Continents, Hand } from './fields.js';
import { Count } from '../shared/Count.js';

interface Props {
  readonly tool: Tool;
  readonly given: Given;
  readonly onChange: (change: Given) => void;
}

/** What a tool asks for. */
export function ToolFields({ tool, given, onChange }: Props) {
  const { placeName, toolText: text } = useRuleWords();
  const byName = TERRITORIES.toSorted((one, other) =>
    placeName(one).localeCompare(placeName(other)),
  );
  const rules = rulesOf(useBox());
  const hand = <Hand cards={given.cards} onChange={(cards) => onChange({ cards })} />;
  const traded =
    'fixed' in rules.sets ? (
      hand
    ) : (
      <Count
        label={text.set}
        value={given.set}
        most={MOST_SETS}
        onChange={(set) => onChange({ set })}
      />
    );

  switch (tool) {
    case 'attack-dice':
    case 'defense-dice':
      return (
        <Count
          label={text.armies}
          value={given.armies}
          most={MOST_BATTLE_ARMIES}
          onChange={(armies) => onChange({ armies })}
        />
      );
    case 'continent':
      return (
        <Menu
          label={text.territory}
          prompt={text.choose}
          choices={byName}
          nameOf={placeName}
          chosen={given.places?.[0]}
          onChoose={(it) => onChange({ places: [it] })}
        />
      );
    case 'starting-armies':
      return (
        <Count
          label={text.players}
          value={given.players}
          {...rules.players}
          onChange={(players) => onChange({ players })}
        />
      );
    case 'reinforcements':
      return (
        <>
          <Count
            label={text.territories}
            value={given.territories}
            most={TERRITORIES.length}
            onChange={(territories) => onChange({ territories })}
          />
          <Continents held={given.continents} onChange={(continents) => onChange({ continents })} />
          {(given.set ?? given.cards) !== undefined && traded}
        </>
      );
    case 'set-value':
      return traded;
    case 'card-set':
      return hand;
    case 'borders': {
      const [one, other] = given.places ?? [];
      return (
        <div className="by-side">
          <Menu
            label={text.from}
            prompt={text.choose}
            choices={byName}
            nameOf={placeName}
            chosen={one}
            onChoose={(it) => onChange({ places: other ? [it, other] : [it] })}
          />
          <Menu
            label={text.to}
            prompt={text.choose}
            choices={byName}
            nameOf={placeName}
            chosen={other}
            onChoose={(it) => onChange({ places: one ? [one, it] : [it] })}
          />
        </div>
      );
    }
    case 'armies-needed': {
      const { defenders = [''] } = given;
      return defenders.map((count, at) => (
        <Count
          key={at}
          label={text.defenders(at)}
          value={count}
          most={MOST_BATTLE_ARMIES}
          onChange={(typed) => onChange({ defenders: defenders.with(at, typed) })}
        />
      ));
    }
  }
}
