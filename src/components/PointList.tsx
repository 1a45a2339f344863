import { useRuleWords } from './parts.js';
import type { Mark } from '../rulebook/ruling.js';
import { Icon } from './Icon.js';
import './PointList.css';

const ICONS = { can: 'check', cannot: 'cross', must: 'must' } as const;

interface Props {
  readonly points: readonly { readonly mark: Mark | null; readonly says: string }[];
}

/** What you can, cannot and must do. Each sentence says which, so the icons are decorative. */
export function PointList({ points }: Props) {
  const { rulesText } = useRuleWords();
  return (
    <ul className="points" aria-label={rulesText.points}>
      {points.map(({ mark, says }) => (
        <li key={says} data-mark={mark}>
          <Icon
            name={mark === 'can' || mark === 'cannot' || mark === 'must' ? ICONS[mark] : 'dot'}
          />
          <span>{says}</span>
        </li>
      ))}
    </ul>
  );
}
