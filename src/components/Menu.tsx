interface Props<Choice> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly nameOf?: (choice: Choice) => string;
  readonly chosen: string | undefined;
  /** Shown while nothing is chosen. */
  readonly prompt?: string;
  readonly onChoose: (choice: Choice) => void;
}

export function Menu<Choice extends string>({
  label,
  choices,
  nameOf = String,
  chosen = '',
  prompt,
  onChoose,
}: Props<Choice>) {
  return (
    <label className="menu">
      <span className="label">{label}</span>
      <select
        className="field"
        aria-label={label}
        value={chosen}
        onChange={({ target }) => {
          const choice = choices.find((it) => it === target.value);
          if (choice) onChoose(choice);
        }}
      >
        {chosen === '' && <option value="">{prompt}</option>}
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
