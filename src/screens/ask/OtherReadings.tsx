import { Icon } from '../../components/Icon.js';
import { addStyles } from '../../components/styles.js';
import type { FullReading } from '../../lookup/reading.js';
import { answerOf } from '../../rulebook/answer.js';
import { askText } from '../../text/ask.js';
import { useEdition } from '../context.js';
import { nameOfReading } from './name-of-reading.js';
import css from './OtherReadings.css?inline';

addStyles(css);

interface Props {
  readonly readings: readonly FullReading[];
  readonly onPick: (reading: FullReading) => void;
}

export function OtherReadings({ readings, onPick }: Props) {
  const edition = useEdition();
  if (readings.length === 0) return null;
  return (
    <div>
      <p className="label">{askText.others}</p>
      <ul className="link-list">
        {readings.map((reading, at) => (
          <li key={at}>
            <button type="button" onClick={() => onPick(reading)}>
              <span>{nameOfReading(reading)}</span>
              <Icon name="next" />
            </button>
            {reading.kind === 'rule' && (
              <p className="other-answer">{answerOf(reading.id, edition)}</p>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
