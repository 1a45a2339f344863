import { useState, type ReactNode } from 'react';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import type { BattleReading, DiceReading, RollReading } from '../../lookup/reading.js';
import { askText as text } from '../../text/ask.js';
import { useTutor } from '../context.js';
import { nameOfReading } from './name-of-reading.js';
import { BattleAnswer } from './BattleAnswer.js';
import { DiceAnswer } from './DiceAnswer.js';
import { RollAnswer } from './RollAnswer.js';

type Numbers = RollReading | BattleReading | DiceReading;

/** Says how the numbers were read and answers them. `children` are the other ways to read them. */
export function NumbersAnswer({
  reading: given,
  children,
}: {
  readonly reading: Numbers;
  readonly children: ReactNode;
}) {
  const [reading, setReading] = useState(given);
  const variant = useTutor((state) => state.variant);

  return (
    <>
      <div className="row">
        <div style={{ flex: '1 1 9em' }}>
          <p className="label">{text.readAs}</p>
          <h2 style={{ fontSize: 18 }}>{nameOfReading(reading)}</h2>
        </div>
        <Button onClick={() => setReading(swapped(reading))}>
          <Icon name="swap" />
          <span>{text.swap}</span>
        </Button>
      </div>
      {children}
      {reading.kind === 'roll' && <RollAnswer reading={reading} variant={variant} />}
      {reading.kind === 'dice' && <DiceAnswer reading={reading} variant={variant} />}
      {reading.kind === 'battle' && <BattleAnswer reading={reading} variant={variant} />}
    </>
  );
}

function swapped(reading: Numbers): Numbers {
  if (reading.kind !== 'roll')
    return { ...reading, attacker: reading.defender, defender: reading.attacker };
  const announced = {
    attacker: reading.announced?.defender,
    defender: reading.announced?.attacker,
  };
  return { ...reading, attacker: reading.defender, defender: reading.attacker, announced };
}
