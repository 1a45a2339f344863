import { MOST_BATTLE_ARMIES } from '../rules/check.js';
import { SIDES, type BySide, type Side } from '../rules/side.js';
import type { Violation } from '../rules/violation.js';
import { armiesText as text } from '../text/board.js';
import { CountField } from './CountField.js';
import { addStyles } from './styles.js';
import css from './ArmyFields.css?inline';

addStyles(css);

interface Props {
  readonly armies: BySide<string>;
  readonly violations: readonly Violation[];
  readonly onChange: (side: Side, typed: string) => void;
}

export function ArmyFields({ armies, violations, onChange }: Props) {
  return (
    <div className="stack army-fields">
      <div className="by-side">
        {SIDES.map((side) => (
          <ArmyField
            key={side}
            side={side}
            typed={armies[side]}
            violations={violations}
            onChange={(typed) => onChange(side, typed)}
          />
        ))}
      </div>
      <p className="hint">{text.countAll}</p>
    </div>
  );
}

interface FieldProps {
  readonly side: Side;
  readonly typed: string;
  readonly violations: readonly Violation[];
  readonly onChange: (typed: string) => void;
}

export function ArmyField({ side, typed, violations, onChange }: FieldProps) {
  return (
    <CountField
      label={text.label(side)}
      fewerLabel={text.fewer(side)}
      moreLabel={text.more(side)}
      value={typed}
      most={MOST_BATTLE_ARMIES}
      invalid={violations.some((it) => isAboutArmies(it) && it.side === side)}
      onChange={onChange}
    />
  );
}

function isAboutArmies(violation: Violation) {
  return (
    violation.code === 'not-an-army-count' ||
    violation.code === 'too-few-armies' ||
    violation.code === 'too-many-armies'
  );
}
