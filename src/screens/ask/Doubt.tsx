import { useState } from 'react';
import { useRuleWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { DiceLine } from '../../components/DiceLine.js';
import { Icon } from '../../components/Icon.js';
import { Picks } from '../../components/Picks.js';
import { battlesNamedIn } from '../../lookup/named-rules.js';
import type { FullReading } from '../../lookup/reading.js';
import { pictureAsThrown } from '../../tutor/picture.js';
import { useHost, useVariant } from '../context.js';
import { Link } from '../shared/Link.js';
import { VariantSwitches } from '../shared/VariantSwitches.js';
import { Correction } from './Correction.js';
import { nameOfReading } from './name-of-reading.js';

interface Props {
  readonly query: string;
  readonly readings: readonly FullReading[];
  readonly onPick: (reading: FullReading) => void;
}

const MOST_CHOICES = 3;

/** Asks which reading was meant. No verdict or figure shows until the reader picks one. */
export function Doubt({ query, readings, onPick }: Props) {
  const words = useRuleWords();
  const text = words.askText;
  const { canBrowse } = useHost();
  const variant = useVariant();
  const choices = readings.slice(0, MOST_CHOICES);
  const fight = choices.find((it) => 'attacker' in it);
  const [isCorrecting, setCorrecting] = useState(false);
  if (fight && isCorrecting) return <Correction reading={fight} onPick={onPick} />;

  const battles = battlesNamedIn(query);
  if (fight === choices[0] && battles.length > 1 && !battles.includes(variant)) {
    return (
      <div className="stack doubt">
        <h2>{text.whichBattle}</h2>
        <VariantSwitches variants={battles} />
      </div>
    );
  }

  return (
    <div className="stack doubt">
      <h2>{text[headingFor(choices)]}</h2>
      <Picks
        picks={choices.map((reading) => ({
          lead: nameOfReading(reading, words),
          hint: reading.kind === 'roll' && (
            <span aria-hidden="true">
              <DiceLine dice={pictureAsThrown(reading).dice} />
            </span>
          ),
          onPick: () => onPick(reading),
        }))}
      />
      {fight && (
        <Button onClick={() => setCorrecting(true)}>
          <Icon name="pencil" />
          <span>{text.correct}</span>
        </Button>
      )}
      {!fight && canBrowse && (
        <Link className="button" to={{ view: 'rules' }}>
          {text.noneOfThese}
        </Link>
      )}
    </div>
  );
}

function headingFor([first, second]: readonly FullReading[]) {
  if (!first || !('attacker' in first)) return 'whichOne';
  if (!second || !('attacker' in second)) return 'isThisIt';
  const isSwap =
    second.kind === first.kind &&
    'defender' in second &&
    String(second.defender) === String(first.attacker);
  return isSwap ? 'whoAttacked' : 'whichOne';
}
