import { useMemo } from 'react';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { addStyles } from '../../components/styles.js';
import type { DiceReading, FullReading, NumbersReading } from '../../lookup/reading.js';
import { checkDiceCounts } from '../../rules/check.js';
import { swapSides } from '../../store/navigation.js';
import { askText as text } from '../../text/ask.js';
import { useAct, useTutor } from '../context.js';
import { OneRollOdds } from '../odds/OneRollOdds.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';
import { BattleAnswer } from './BattleAnswer.js';
import { nameOfReading } from './name-of-reading.js';
import { OtherReadings } from './OtherReadings.js';
import { RollAnswer } from './RollAnswer.js';
import css from './NumbersAnswer.css?inline';

addStyles(css);

interface Props {
  readonly reading: NumbersReading;
  readonly dottedPair: string | undefined;
  readonly others: readonly FullReading[];
  readonly onPick: (reading: FullReading) => void;
}

/** Says how the numbers were read and answers them. */
export function NumbersAnswer({ reading: given, dottedPair, others, onPick }: Props) {
  const act = useAct();
  const isSwapped = useTutor((state) => state.reading.isSwapped);
  const reading = useMemo(() => (isSwapped ? swapped(given) : given), [given, isSwapped]);
  const variant = useTutor((state) => state.variant);
  // A phone's keyboard leaves little room, so only other numbers may push the answer down.
  const swappedName = nameOfReading(swapped(given));
  const rivals = others.filter((it) => it.kind !== 'rule' && nameOfReading(it) !== swappedName);
  const rest = others.filter((it) => !rivals.includes(it));

  return (
    <>
      <div className="read-as">
        <div>
          <p className="label">{text.readAs}</p>
          <h2>{nameOfReading(reading)}</h2>
        </div>
        <Button aria-label={text.swapSides} onClick={() => act(swapSides)}>
          <Icon name="swap" />
          <span>{text.swap}</span>
        </Button>
      </div>
      <OtherReadings readings={rivals} onPick={onPick} />
      {reading.kind === 'roll' && (
        <RollAnswer reading={reading} dottedPair={dottedPair} variant={variant} />
      )}
      {reading.kind === 'dice' && <DiceAnswer reading={reading} variant={variant} />}
      {reading.kind === 'battle' && <BattleAnswer reading={reading} />}
      <OtherReadings readings={rest} onPick={onPick} />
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

function swapped(reading: NumbersReading): NumbersReading {
  if (reading.kind !== 'roll') return { ...reading, ...exchanged(reading) };
  const { armies, announced } = reading;
  return {
    ...reading,
    ...exchanged(reading),
    armies: exchanged(armies),
    announced: { attacker: announced?.defender, defender: announced?.attacker },
  };
}

function exchanged<T>({ attacker, defender }: { readonly attacker: T; readonly defender: T }) {
  return { attacker: defender, defender: attacker };
}
