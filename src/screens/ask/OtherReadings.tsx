import { useRuleWords } from '../../components/parts.js';
import { Disclosure } from '../../components/Disclosure.js';
import { Icon } from '../../components/Icon.js';
import type { FullReading } from '../../lookup/reading.js';
import { nameOfReading } from './name-of-reading.js';

interface Props {
  readonly readings: readonly FullReading[];
  readonly onPick: (reading: FullReading) => void;
}

export function OtherReadings({ readings, onPick }: Props) {
  const words = useRuleWords();
  if (readings.length === 0) return null;
  return (
    <Disclosure summary={words.askText.others}>
      <ul className="link-list">
        {readings.map((reading, at) => (
          <li key={at}>
            <button type="button" onClick={() => onPick(reading)}>
              <span>{nameOfReading(reading, words)}</span>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
