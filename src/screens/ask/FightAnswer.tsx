import { type ReactNode, useMemo } from 'react';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { addStyles } from '../../components/styles.js';
import type { DiceReading, FightReading } from '../../lookup/reading.js';
import { checkDiceCounts } from '../../rules/check.js';
import { swapSides } from '../../store/navigation.js';
import { askText as text } from '../../text/ask.js';
import { useAct, useTutor, useVariant } from '../context.js';
import { OneRollOdds } from '../odds/OneRollOdds.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';
import { BattleAnswer } from './BattleAnswer.js';
import { nameOfReading } from './name-of-reading.js';
import { RollAnswer } from './RollAnswer.js';
import css from './FightAnswer.css?inline';

addStyles(css);

interface Props {
  readonly reading: FightReading;
  /** They follow the answer. */
  readonly children: ReactNode;
}

/** Says how the numbers were read, and answers them. */
export function FightAnswer({ reading: given, children }: Props) {
  const act = useAct();
  const isSwapped = useTutor((state) => state.page.reading.isSwapped);
  const reading = useMemo(() => (isSwapped ? swapped(given) : given), [given, isSwapped]);
  const variant = useVariant();

  return (
    <>
      <div className="read-as">
        <div>
          <p className="label">{text.readAs}</p>
          <h2>{nameOfReading(reading)}</h2>
        </div>
        {reading.kind !== 'route' && (
          <Button aria-label={text.swapSides} onClick={() => act(swapSides)}>
            <Icon name="swap" />
            <span>{text.swap}</span>
          </Button>
        )}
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

function swapped(reading: FightReading): FightReading {
  if (reading.kind === 'route') return reading;
  if (reading.kind !== 'roll') return { ...reading, ...exchanged(reading) };
  return { ...reading, ...exchanged(reading), armies: exchanged(reading.armies) };
}

function exchanged<T>({ attacker, defender }: { readonly attacker: T; readonly defender: T }) {
  return { attacker: defender, defender: attacker };
}
