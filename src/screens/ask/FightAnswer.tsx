import { type ReactNode, useState } from 'react';
import { useRuleWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { type DiceReading, type FightReading, swapSides } from '../../lookup/reading.js';
import { checkDiceCounts } from '../../rules/check.js';
import { useVariant } from '../context.js';
import { OneRollOdds } from '../odds/OneRollOdds.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';
import { BattleAnswer } from './BattleAnswer.js';
import { Correction } from './Correction.js';
import { nameOfReading } from './name-of-reading.js';
import { RollAnswer } from './RollAnswer.js';
import './FightAnswer.css';

interface Props {
  readonly reading: FightReading;
  readonly onPick: (reading: FightReading) => void;
  /** Shown after the answer. */
  readonly children: ReactNode;
}

/** Says how the numbers were read, and answers them. */
export function FightAnswer({ reading, onPick, children }: Props) {
  const words = useRuleWords();
  const text = words.askText;
  const variant = useVariant();
  const [correcting, setCorrecting] = useState<FightReading | null>(null);
  if (correcting === reading) return <Correction reading={reading} onPick={onPick} />;

  return (
    <>
      <div className="read-as">
        <h2>{nameOfReading(reading, words)}</h2>
        {reading.kind !== 'route' && (
          <Button aria-label={text.swapSides} onClick={() => onPick(swapSides(reading))}>
            <Icon name="swap" />
            <span>{text.swap}</span>
          </Button>
        )}
        <Button aria-label={text.correct} onClick={() => setCorrecting(reading)}>
          <Icon name="pencil" />
        </Button>
      </div>
      {reading.kind === 'roll' && <RollAnswer reading={reading} />}
      {reading.kind === 'dice' && <DiceAnswer reading={reading} variant={variant} />}
      {(reading.kind === 'battle' || reading.kind === 'route') && (
        <BattleAnswer reading={reading} />
      )}
      {children}
    </>
  );
}

interface DiceAnswerProps {
  readonly reading: DiceReading;
  readonly variant: string;
}

function DiceAnswer({ reading, variant }: DiceAnswerProps) {
  const counts = checkDiceCounts({ ...reading, variant });
  if (!counts.ok) return <Violations violations={counts.violations} />;
  return (
    <div className="card stack">
      <OneRollOdds dice={counts.dice} variant={counts.variant} />
      <VariantNote variant={counts.variant} />
    </div>
  );
}
