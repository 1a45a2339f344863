import { type FormEvent, useState } from 'react';
import { Button } from '../../components/Button.js';
import { Choices } from '../../components/Choices.js';
import { moveFocus } from '../../components/focus.js';
import { Notice } from '../../components/Notice.js';
import type { Fields } from '../../lookup/fields.js';
import type { FightReading } from '../../lookup/reading.js';
import { SIDES } from '../../rules/side.js';
import { usePart, useRuleWords } from '../../components/parts.js';

interface Props {
  readonly reading: FightReading;
  readonly onPick: (reading: FightReading) => void;
}

/** A form for correcting a reading's numbers. No verdict shows until it is submitted. */
export function Correction({ reading, onPick }: Props) {
  const { askText: text } = useRuleWords();
  const { fieldsFor, readFields } = usePart('search');
  const [fields, setFields] = useState(() => fieldsFor(reading));
  const [isRefused, setRefused] = useState(false);
  const kinds =
    reading.kind === 'dice' ? (['roll', 'battle', 'dice'] as const) : (['roll', 'battle'] as const);
  const hasLimit = fields.kind === 'battle' && 'stopAt' in reading;

  function change(changed: Partial<Fields>) {
    setFields({ ...fields, ...changed });
    setRefused(false);
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    const corrected = readFields(fields);
    setRefused(!corrected);
    if (corrected) onPick(corrected);
  }

  const field = (name: 'attacker' | 'defender' | 'stopAt', label: string) => (
    <label key={name} className="label">
      <span>{label}</span>
      <input
        className="field"
        inputMode={name === 'defender' && fields.kind === 'battle' ? 'decimal' : 'numeric'}
        autoComplete="off"
        value={fields[name]}
        onChange={({ target }) => change({ [name]: target.value })}
      />
    </label>
  );

  return (
    <form className="stack doubt" onSubmit={submit}>
      <h2 ref={moveFocus} tabIndex={-1}>
        {text.whatWasIt}
      </h2>
      <Choices
        legend={text.kind}
        choices={kinds}
        chosen={fields.kind}
        labelOf={(kind) => text.kinds[kind]}
        onChoose={(kind) => change({ kind })}
      />
      <div className="by-side">
        {SIDES.map((side) => field(side, text.field(fields.kind, side)))}
      </div>
      {hasLimit && field('stopAt', text.limit)}
      {isRefused && (
        <Notice tone="bad" urgent>
          <p>{text.fieldsWanted[fields.kind]}</p>
        </Notice>
      )}
      <Button look="primary" type="submit">
        {text.submit[fields.kind]}
      </Button>
    </form>
  );
}
