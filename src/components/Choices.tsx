import { useId } from 'react';
import './Choices.css';

interface Props<T> {
  readonly legend: string;
  readonly choices: readonly T[];
  readonly chosen: T | null;
  readonly labelOf?: (choice: T) => string;
  readonly onChoose: (choice: T) => void;
}

/** Radio buttons drawn as one bar. */
export function Choices<T extends string | number>({
  legend,
  choices,
  chosen,
  labelOf = String,
  onChoose,
}: Props<T>) {
  const name = useId();
  return (
    <fieldset className="choices">
      <legend className="label">{legend}</legend>
      <div className="choices-bar">
        {choices.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={name}
              checked={choice === chosen}
              onChange={() => onChoose(choice)}
            />
            <span>{labelOf(choice)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
