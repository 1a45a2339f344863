import './Switch.css';

interface Props {
  readonly label: string;
  readonly on: boolean;
  readonly onSwitch: (on: boolean) => void;
}

export function Switch({ label, on, onSwitch }: Props) {
  return (
    <button
      type="button"
      className="switch"
      role="switch"
      aria-checked={on}
      onClick={() => onSwitch(!on)}
    >
      <span>{label}</span>
      <span className="switch-track" />
    </button>
  );
}
